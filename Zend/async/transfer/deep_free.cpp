// PHP frees nested values by recursion, which a long linked list turns into a stack overflow.
//
// Once half of the C stack is in use, the value being freed starts a descent with a quarter of what remains.
// Whatever would be freed below that floor waits, and is freed from the top of the descent in its turn.

#include <vector>

#include "Zend/async/code/bailout.h"
#include "Zend/async/transfer/hooks.h"
#include "Zend/async/transfer/request_local.h"

namespace weft::transfer {
namespace {

constexpr uintptr_t longest_descent = 64 * 1024;

struct Descent {
    // A destructor may suspend, so each C stack has its own.
    const void* stack;
    uintptr_t floor;
    std::vector<zend_refcounted*> waiting;
};

using Descents = std::vector<Descent>;

Descents::iterator current_descent() {
    Descents& descents = RequestLocal<Descents>::get();
    return std::find_if(descents.begin(), descents.end(),
                        [](const Descent& descent) { return descent.stack == EG(stack_base); });
}

// While it waits it has a holder, since weak references and the cycle collector can still find it.
void postpone(zend_refcounted* value) {
    GC_SET_REFCOUNT(value, 1);
    current_descent()->waiting.push_back(value);
}

void free_waiting() {
    while (!current_descent()->waiting.empty()) {
        auto& waiting = current_descent()->waiting;
        zend_refcounted* value = waiting.back();
        waiting.pop_back();
        GC_DELREF(value) == 0 ? rc_dtor_func(value) : gc_check_possible_root(value);
    }
}

}  // namespace
}  // namespace weft::transfer

using namespace weft::transfer;

bool weft_free_deep(void* dead) {
    auto* value = static_cast<zend_refcounted*>(dead);
    auto here = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
    Descents& descents = RequestLocal<Descents>::get();
    if (auto descent = current_descent(); descent != descents.end()) {
        if (here > descent->floor) return false;
        postpone(value);
        return true;
    }

    // The least still lets one value be freed at a time when the stack is already past its limit.
    constexpr uintptr_t shortest_descent = 2048;
    auto limit = reinterpret_cast<uintptr_t>(EG(stack_limit));
    uintptr_t room = here > limit ? (here - limit) / 4 : 0;
    descents.push_back({EG(stack_base), here - std::clamp(room, shortest_descent, longest_descent), {}});
    postpone(value);
    bool survived = weft::survives_bailout(free_waiting);
    descents.erase(current_descent());
    if (!survived) zend_bailout();
    return true;
}

void weft_free_deep_array(zend_array* array) {
    if (!weft_free_deep(array)) zend_array_destroy(array);
}
