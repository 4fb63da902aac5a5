#pragma once

#include "Zend/async/core/deadline_heap.h"
#include "Zend/async/scheduler/coroutine.h"

namespace weft {

class ScopeWait;

// Something made inside a scope, which must not outlive its work.
class Resident : public Link {
public:
    // Before the coroutines are cancelled. No PHP code.
    virtual void scope_ended() = 0;

protected:
    ~Resident() = default;
};

// A group of coroutines, and a node in a tree of such groups.
//
// Coroutines and children hold no reference to their scope, so that dropping it can dispose it.
// From then on it holds itself until they are gone.
class Scope final : public Object, public Link, private Timer {
public:
    Scope();
    ~Scope() override;
    void destruct() override;
    void trace(Tracer& tracer) override;

    static Ref<Scope> child_of(Scope& parent);
    void make_global();
    static void dispose_all();

    bool global() const { return global_; }
    bool cancelled() const { return cancelled_; }
    // No coroutine in it or under it, zombies aside.
    bool finished() const { return busy_ == 0; }
    // Not even a zombie.
    bool empty() const { return occupied_ == 0; }
    bool has_several() const { return occupied_ > 1; }
    bool closed() const { return cancelled_ && finished(); }
    Scope* parent() const { return parent_; }
    const List<Scope>& children() const { return children_; }
    const List<Coroutine>& members() const { return members_; }
    // Walks the tree under `root`, parents first.
    Scope* next_under(const Scope& root) const;
    bool contains(const Coroutine& coroutine) const;

    // Throws and returns false if it takes no more coroutines.
    bool check_open() const;
    void admit(Coroutine& coroutine) {
        coroutine.scope = this;
        members_.push_back(coroutine);
        if (busy_++ == 0) became_busy();
        if (occupied_++ == 0) became_occupied();
    }
    void dismiss(Coroutine& coroutine) {
        coroutine.Membership::unlink();
        if (!coroutine.zombie && --busy_ == 0) became_idle();
        if (--occupied_ == 0) became_empty();
    }
    void house(Resident& resident);

    // Closes it and its descendants. Their coroutines are cancelled, or become zombies where those are allowed.
    // An undefined reason stands for the default.
    void cancel(Value reason);
    // The same, but every started coroutine becomes a zombie.
    void dispose_safely();
    void dispose_after(Nanoseconds deadline);

    // Calls the handler with this scope once it is closed and empty, or now if it is.
    void finally(Value handler);

    // Offers an exception to the handlers and waiters from here up, cancelling each scope that has no handler.
    // Returns whether one took it; otherwise `error` is what remains. Runs PHP code.
    bool route_error(Coroutine& origin, Value& error);
    // Keeps a failure for an awaitCompletion() that comes too late to see it happen.
    void remember_failure(Coroutine& failed);

    bool allows_zombies = false;
    Value exception_handler;
    Value child_exception_handler;
    Value context;
    // What reports call it.
    const char* kind = "Scope";
    Location created_at{EG(current_execute_data)};

private:
    friend ScopeWait;
    enum class Survivors { as_allowed, as_allowed_and_caller, all, none };

    void expire() override;
    void close_tree(const Value& reason, Survivors survivors);
    Scope* next_beside(const Scope& root) const;
    void became_busy();
    void became_occupied();
    void became_idle();
    void became_empty();
    void conclude_if_done();
    void update_hold();

    Scope* parent_ = nullptr;
    List<Scope> children_;
    List<Coroutine> members_;
    List<Resident> residents_;
    List<ScopeWait> waiters_;
    // Its own coroutines, plus its children that have some. Zombies count only for the second.
    size_t busy_ = 0;
    size_t occupied_ = 0;
    Value finally_handlers_;
    Ref<Coroutine> first_failure_;
    bool global_ = false;
    bool cancelled_ = false;
    bool spared_none_ = false;
    bool holds_itself_ = false;
};

}  // namespace weft
