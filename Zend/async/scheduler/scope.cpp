#include "Zend/async/scheduler/scope.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/scheduler/displaced.h"
#include "Zend/async/scheduler/scope_wait.h"

namespace weft {

Scope::Scope() { scheduler().root_scopes.push_back(*this); }

Scope::~Scope() {
    // The memory limit unwinds the stack without destructors, and the end of the script must still find these.
    Scope* heir =
        !global_ && active_scheduler && ending != Ending::over ? active_scheduler->global_scope.get() : nullptr;
    while (Coroutine* member = members_.pop()) {
        member->scope = nullptr;
        member->zombie = false;
        if (heir) heir->admit(*member);
    }
    weft::disarm(*this);
    while (Scope* child = children_.pop()) {
        child->parent_ = nullptr;
        if (active_scheduler) active_scheduler->root_scopes.push_back(*child);
    }
}

Ref<Scope> Scope::child_of(Scope& parent) {
    Ref<Scope> child = create<Scope>();
    child->Link::unlink();
    parent.children_.push_back(*child);
    child->parent_ = &parent;
    child->allows_zombies = parent.allows_zombies;
    child->cancelled_ = parent.cancelled_;
    return child;
}

void Scope::make_global() {
    global_ = allows_zombies = true;
    GC_ADD_FLAGS(php(), IS_OBJ_DESTRUCTOR_CALLED);
}

void Scope::destruct() {
    update_hold();
    if (occupied_ == 0) return close_tree({}, Survivors::as_allowed);
    // A member that held the last reference is just returning, and keeps its result.
    close_tree(make_error(async_cancellation_class, "Scope is being disposed due to object destruction"),
               Survivors::as_allowed_and_caller);
}

void Scope::trace(Tracer& tracer) {
    tracer(exception_handler, child_exception_handler, context, finally_handlers_, first_failure_);
}

void Scope::dispose_all() {
    std::vector<Ref<Scope>> tops;
    for (Scope& root : scheduler().root_scopes) {
        if (!root.global_) tops.emplace_back(&root);
    }
    for (Scope& child : scheduler().global_scope->children_) tops.emplace_back(&child);
    for (const Ref<Scope>& scope : tops) scope->cancel({});
}

void Scope::update_hold() {
    bool dropped = !global_ && (OBJ_FLAGS(php()) & IS_OBJ_DESTRUCTOR_CALLED);
    if (dropped && occupied_ != 0 && !std::exchange(holds_itself_, true)) retain();
}

Scope* Scope::next_under(const Scope& root) const {
    Scope* child = children_.first();
    return child ? child : next_beside(root);
}

Scope* Scope::next_beside(const Scope& root) const {
    for (const Scope* scope = this; scope != &root; scope = scope->parent_) {
        if (Scope* sibling = scope->parent_->children_.after(*scope)) return sibling;
    }
    return nullptr;
}

bool Scope::contains(const Coroutine& coroutine) const {
    const Scope* scope = coroutine.scope;
    while (scope && scope != this) scope = scope->parent_;
    return scope != nullptr;
}

bool Scope::check_open() const {
    if (EXPECTED(!cancelled_ && ending != Ending::over)) return true;
    zend_throw_exception(async_exception_class, "Cannot spawn a coroutine in a closed scope", 0);
    return false;
}

void Scope::house(Resident& resident) {
    if (!global_) residents_.push_back(resident);
}

void Scope::became_busy() {
    for (Scope* scope = parent_; scope && scope->busy_++ == 0;) scope = scope->parent_;
}

void Scope::became_occupied() {
    Scope* scope = this;
    do {
        scope->update_hold();
        scope = scope->parent_;
    } while (scope && scope->occupied_++ == 0);
}

void Scope::became_idle() {
    Scope* scope = this;
    do {
        for (ScopeWait& waiter : scope->waiters_) waiter.scope_changed();
        scope = scope->parent_;
    } while (scope && --scope->busy_ == 0);
}

void Scope::became_empty() {
    // Letting go of one may run PHP code, so the counts are all put right first.
    std::vector<Ref<Scope>, RequestAllocator<Ref<Scope>>> held;
    Scope* scope = this;
    do {
        for (ScopeWait& waiter : scope->waiters_) waiter.scope_changed();
        scope->conclude_if_done();
        if (std::exchange(scope->holds_itself_, false)) held.push_back(Ref<Scope>::adopt(scope));
        scope = scope->parent_;
    } while (scope && --scope->occupied_ == 0);
}

void Scope::cancel(Value reason) {
    close_tree(occupied_ == 0 ? Value() : cancellation_or(std::move(reason), "Scope was cancelled"),
               Survivors::as_allowed);
}

void Scope::dispose_safely() { close_tree(make_error(async_cancellation_class, "Scope was disposed"), Survivors::all); }

void Scope::dispose_after(Nanoseconds deadline) {
    if (occupied_ != 0 || !cancelled_) scheduler().timers.arm(*this, deadline);
}

void Scope::expire() {
    close_tree(make_error(async_cancellation_class, "Scope has been disposed due to timeout"), Survivors::none);
}

void Scope::close_tree(const Value& reason, Survivors survivors) {
    if (global_) return;
    // What this scope allows decides for the tree: a strict owner leaves nothing running.
    const bool may_spare = survivors == Survivors::all || (survivors != Survivors::none && allows_zombies);
    auto unfinished = [&](Scope* scope) {
        while (scope && scope->cancelled_ && (may_spare || scope->spared_none_)) scope = scope->next_beside(*this);
        return scope;
    };
    // Channels close first, so that those who wait on them learn why.
    for (Scope* scope = unfinished(this); scope; scope = unfinished(scope->next_under(*this))) {
        while (Resident* resident = scope->residents_.pop()) resident->scope_ended();
    }
    for (Scope* scope = unfinished(this); scope; scope = unfinished(scope->next_under(*this))) {
        scope->spared_none_ = !may_spare;
        const bool again = std::exchange(scope->cancelled_, true);
        const bool spares = may_spare && (scope->allows_zombies || survivors == Survivors::all);
        for (Coroutine& member : scope->members_) {
            if (spares && member.started) {
                if (!std::exchange(member.zombie, true) && --scope->busy_ == 0) scope->became_idle();
            } else if (survivors == Survivors::as_allowed_and_caller && member.phase == Coroutine::Phase::running) {
                continue;
            } else if (!again || !member.cancellation_requested()) {
                member.cancel(reason);
            }
        }
        scope->conclude_if_done();
    }
}

void Scope::finally(Value handler) {
    if (cancelled_ && occupied_ == 0) {
        call(handler, {borrowed()});
    } else {
        append(finally_handlers_, std::move(handler));
    }
}

void Scope::conclude_if_done() {
    if (!cancelled_ || occupied_ != 0) return;
    weft::disarm(*this);
    if (!finally_handlers_ || ending == Ending::over) return;
    spawn_duty([scope = Ref<Scope>(this), handlers = std::move(finally_handlers_)]() mutable {
        Value error = call_each(std::move(handlers), scope->borrowed());
        if (error && !scope->route_error(current_coroutine(), error)) scheduler().fail(std::move(error));
    });
}

bool Scope::route_error(Coroutine& origin, Value& error) {
    for (Ref<Scope> scope = this; scope && !scope->global_; scope = scope->parent_) {
        const bool from_child = scope.get() != this && scope->child_exception_handler;
        if (Value handler = from_child ? scope->child_exception_handler : scope->exception_handler) {
            call(handler, {scope->borrowed(), origin.borrowed(), *error.get()});
            Value thrown = catch_failure();
            if (!thrown) return true;
            if (is_exit(thrown.object())) {
                scheduler().exit();
                return true;
            }
            if (!is_cancellation(thrown)) {
                if (thrown.object() != error.object()) add_cause(thrown, std::move(error));
                error = std::move(thrown);
            }
        }
        const bool awaited = !scope->waiters_.empty();
        for (ScopeWait& waiter : scope->waiters_) waiter.take(error);
        scope->cancel(make_error(async_cancellation_class, "Scope was cancelled because a coroutine failed"));
        if (awaited) return true;
    }
    return false;
}

void Scope::remember_failure(Coroutine& failed) {
    for (Scope* scope = this; scope && !scope->global_; scope = scope->parent_) {
        if (!scope->first_failure_) scope->first_failure_ = &failed;
    }
}

}  // namespace weft
