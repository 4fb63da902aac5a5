#pragma once

// What a thread sees of its spawner's functions, classes, constants and autoloaders.
//
// Code that arrives by pointer is not compiled where it runs, so this layer calls zend_is_auto_global() for each
// superglobal that such code names. A thread's superglobals need only be armed, as `auto_globals_jit` arms $_SERVER.

#include "Zend/async/core/ref.h"

namespace weft {

// Any thread may copy or drop one. It stays usable after the spawner has ended, and follows its later declarations.
class Inheritance {
public:
    Inheritance() = default;

    // In the spawner, before the thread's request starts. Needed for `inherit: false` too. May run PHP code, and
    // throws nothing.
    static Inheritance take(bool inherit);

    // In the new thread, right after its request has started. Undone when that request ends.
    void install() const;

private:
    Ref<Shared> declarations_;
    bool cache_is_pinned_ = false;
    bool skips_shebang_ = false;
};

// Brackets a thread's bootloader, during which no autoloader is borrowed.
void set_bootloading(bool running);

// In a spawner that is about to send work to running threads: lets them borrow autoloaders that it has registered
// since. Usually one test of a flag; otherwise as Inheritance::take().
void share_autoloaders();

}  // namespace weft
