#include "Zend/async/transfer/envelope.h"

#include <memory>

namespace weft::transfer {

void release_attachments(std::span<Attachment> attachments, Transferable::Fate fate) {
    for (Attachment& attachment : attachments) {
        if (auto* handle = std::get_if<Handle>(&attachment)) handle->how->release(handle->handle, fate);
        if (auto* pages = std::get_if<Pages>(&attachment)) release_pages(*pages);
    }
}

void Envelope::destroy(Transferable::Fate fate) {
    release_attachments(attachments, fate);
    std::destroy(attachments.begin(), attachments.end());
    if (Envelope* other = of(companion)) other->destroy(fate);
    Segment::release(reinterpret_cast<Segment*>(this) - 1);
}

}  // namespace weft::transfer
