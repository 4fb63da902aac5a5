// The functions of weft.h.

#include <map>

#include "Zend/async/reactor/descriptors.h"
#include "Zend/async/transfer/transferable.h"
#include "ext/async/weft.h"

using namespace weft;

namespace {

// Written only while modules start.
std::map<const zend_class_entry*, weft_transfer_handlers>& handlers_by_class() {
    static std::map<const zend_class_entry*, weft_transfer_handlers> all;
    return all;
}

struct Packed {
    const weft_transfer_handlers& handlers;
    void* handle;
};

void* pack(zend_object* object) {
    const weft_transfer_handlers& handlers = handlers_by_class().find(object->ce)->second;
    void* handle = handlers.pack(object);
    return handle ? new Packed{handlers, handle} : nullptr;
}

zend_object* unpack(void* packed) {
    const auto& [handlers, handle] = *static_cast<Packed*>(packed);
    return handlers.unpack(handle);
}

void release(void* packed, Transferable::Fate /*fate*/) {
    const auto* owned = static_cast<Packed*>(packed);
    owned->handlers.release(owned->handle);
    delete owned;
}

}  // namespace

int weft_poll(pollfd* set, nfds_t count, int milliseconds) {
    return poll_descriptors({set, count}, milliseconds < 0 ? never : deadline_after(milliseconds, millisecond));
}

void weft_descriptor_closing(int descriptor) { forget_descriptor(descriptor); }

void weft_make_transferable(const zend_class_entry* type, const weft_transfer_handlers* handlers) {
    handlers_by_class()[type] = *handlers;
    make_transferable(type, {.pack = pack, .unpack = unpack, .release = release});
}
