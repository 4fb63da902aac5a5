#include "Zend/async/reactor/turns.h"

#include "Zend/async/reactor/implicit_wait.h"

namespace weft {

class Turns::Place final : public ImplicitWait, public Link {
public:
    explicit Place(Turns& turns) : turns_(&turns) { turns.line_.push_back(*this); }

    void dismiss() {
        turns_ = nullptr;
        verdict_ = Waited::closed;
        offer();
    }

private:
    std::string describe() override { return "its turn at a stream or connection"; }

    bool finish(zval* result) override {
        if (turns_) turns_->heir_ = nullptr;
        return ImplicitWait::finish(result);
    }

    void abandon() override {
        unlink();
        Turns* turns = std::exchange(turns_, nullptr);
        if (!turns || turns->heir_ != this) return;
        turns->heir_ = nullptr;
        turns->give_back();
    }

    Turns* turns_;
};

Waited Turns::wait_for_turn(Nanoseconds deadline) {
    if (!active_scheduler || (CG(unclean_shutdown) && !taken_after_bailout_)) {
        depth_ = 0;
        return take(deadline);
    }
    return ImplicitWait::run(new Place(*this), deadline);
}

void Turns::hand_over() {
    heir_ = line_.pop();
    holder_ = heir_->coroutine().id;
    depth_ = 1;
    heir_->offer();
}

void Turns::dismiss_waiters() {
    if (Place* heir = std::exchange(heir_, nullptr)) {
        depth_ = 0;
        heir->dismiss();
    }
    while (Place* place = line_.pop()) place->dismiss();
}

}  // namespace weft
