#include "Zend/async/thread/errand.h"

#include "Zend/async/scheduler/call.h"
#include "Zend/async/thread/member.h"

namespace weft {

Errand::Errand() : Errand(*scheduler().mailbox) {}

void Errand::depart() { this_member().errands.push_back(*this); }

void Errand::send_home() {
    if (!home_->post(*this)) discard();
}

void Errand::deliver() {
    unlink();
    arrive();
}

void Errand::arrive() {
    if (outcome.alarming() && !ignored) {
        spawn_duty([error = std::move(outcome)]() mutable { report_unobserved(error.load().value); });
    }
    delete this;
}

void Errand::discard() {
    if (outcome.alarming() && !ignored && current_family && home_.get() != &current_family->root_mailbox()) {
        auto* report = new Errand(current_family->root_mailbox());
        report->outcome = std::move(outcome);
        report->send_home();
    }
    delete this;
}

}  // namespace weft
