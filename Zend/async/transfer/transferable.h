#pragma once

// How other layers and extensions let their own classes cross threads.

#include "Zend/async/php.h"

namespace weft {

// An object crosses as a handle: a pointer to process memory, which the message owns until release().
// None of these functions may run PHP code or suspend.
struct Transferable {
    enum class Fate {
        // unpack() made an object that the receiver got.
        delivered,
        // Nobody will ever read the message, or unpacking it failed. On any thread, perhaps outside a request.
        dropped,
        // Packing failed or the sender took the message back, on the sender's thread. Undo claim(), if it ran.
        withdrawn,
    };

    // On the sender. Makes a handle and changes nothing that the sender can see; or throws and returns null.
    void* (*pack)(zend_object* object) = nullptr;
    // Only for classes that cross once. Runs when the whole message is packed, with no PHP code since pack().
    void (*claim)(zend_object* object, void* handle) = nullptr;
    // On the receiver, once for each time that the message is read. Borrows the handle. Returns an object that the
    // caller owns; or throws and returns null.
    zend_object* (*unpack)(void* handle) = nullptr;
    // Exactly once for each handle.
    void (*release)(void* handle, Fate fate) = nullptr;
};

// While modules start. Covers exactly that class.
void make_transferable(const zend_class_entry* type, const Transferable& how);

}  // namespace weft
