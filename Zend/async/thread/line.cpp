#include "Zend/async/thread/line.h"

namespace weft {

void Line::deliver() {
    listening_ = false;
    if (Turn* first = turns_.first()) first->offer();
    release();
}

void Line::join(Turn& turn) {
    const bool first = empty();
    turns_.push_back(turn);
    waiting_turns++;
    if (first) listen(false);
}

void Line::listen(bool was_first) {
    if (listening_) return;
    listening_ = enlist(was_first);
    if (!listening_) turns_.first()->offer();
}

void Line::leave(Turn& turn, bool served) {
    const bool first = turns_.first() == &turn;
    turn.unlink();
    waiting_turns--;
    if (!empty()) {
        if (first) listen(!served);
    } else if ((listening_ || !served) && delist()) {
        listening_ = false;
    }
}

bool Turn::finish(zval* result) {
    const Attempt outcome = attempt();
    if (outcome == Attempt::again) {
        line_->listen(true);
        return false;
    }
    line_->leave(*this, outcome == Attempt::served);
    complete(result, outcome == Attempt::served);
    return true;
}

}  // namespace weft
