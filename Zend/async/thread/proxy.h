#pragma once

#include "Zend/async/scheduler/completable.h"
#include "Zend/async/transfer/transferable.h"

namespace weft {

// A PHP object that stands for something shared. A thread has at most one for each, so `===` holds.
class Proxy : public Awaitable {
public:
    ~Proxy() override;

    // Throws and returns false if the constructor has run already.
    bool check_unbound() const;

    // Lets objects of T's class cross threads as the same shared thing.
    template <class T>
    static void share_between_threads() {
        make_transferable(class_of<T>, {.pack = pack, .unpack = unpack<T>, .release = release_handle});
    }

protected:
    void bind(Ref<Shared> target);
    Shared& target() const { return *target_; }

private:
    static Proxy* existing(const Shared* target);
    static void* pack(zend_object* object);
    static void release_handle(void* handle, Transferable::Fate fate);

    template <class T>
    static zend_object* unpack(void* handle) {
        Ref<Proxy> proxy = existing(static_cast<Shared*>(handle));
        if (!proxy) {
            proxy = create<T>();
            proxy->bind(static_cast<Shared*>(handle));
        }
        return proxy.leak()->php();
    }

    Ref<Shared> target_;
};

}  // namespace weft
