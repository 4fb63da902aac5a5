#pragma once

#include <deque>

#include "Zend/async/scheduler/scheduler.h"

namespace weft {

// The scopes in which a worker's tasks spawn their coroutines. To the task, each behaves as the global scope.
// One is lent again when its last coroutine has gone, so a task that spawns nothing makes none.
class Nurseries {
public:
    Scope& lend() {
        if (!returned_.empty()) {
            Scope& oldest = *returned_.front();
            returned_.pop_front();
            if (vacant(oldest)) return oldest;
            returned_.push_back(&oldest);
        }
        Scope& scope = *all_.emplace_back(Scope::child_of(*scheduler().global_scope));
        scope.make_global();
        return scope;
    }

    void take_back(Scope& scope) { returned_.push_back(&scope); }

    static bool vacant(const Scope& scope) { return scope.members().empty() && scope.finished(); }

    // At the end of the request. After a fatal error coroutines may remain, which point to their scope.
    void clear() {
        for (Ref<Scope>& scope : all_) {
            if (!vacant(*scope)) scope.leak();
        }
        all_.clear();
        returned_.clear();
    }

private:
    std::vector<Ref<Scope>> all_;
    std::deque<Scope*> returned_;
};

}  // namespace weft
