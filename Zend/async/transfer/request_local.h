#pragma once

#include <utility>

#include "Zend/async/component.h"

namespace weft::transfer {

// One T for each request that asks for it, in process memory. Its destructor runs when PHP's values are gone.
template <class T>
class RequestLocal {
public:
    static T& get() {
        // Naming the component is what makes it exist.
        static_cast<void>(component);
        if (!instance) [[unlikely]] {
            instance = new T;
        }
        return *instance;
    }

private:
    static inline constinit thread_local T* instance = nullptr;
    static inline const Component component{Layer::transfer,
                                            {.after_request = [] { delete std::exchange(instance, nullptr); }}};
};

}  // namespace weft::transfer
