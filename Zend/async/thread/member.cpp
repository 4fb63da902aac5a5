#include "Zend/async/thread/member.h"

#include "Zend/async/component.h"

namespace weft {
namespace {

void end_request() {
    if (active_member) active_member->end_request();
}

void after_request() {
    if (active_member) std::exchange(active_member, nullptr)->after_request();
}

const Component component(Layer::thread, {.end_request = end_request, .after_request = after_request});

}  // namespace

void Member::attach() {
    Scheduler& s = scheduler();
    active_member = this;
    waiting_turns = 0;
    s.host = this;
    s.mailbox->count_in(family_.get());
}

void Member::cancel_errands(const char* reason) {
    for (Errand& errand : errands) errand.cancel(reason);
}

bool Member::expects_mail() { return waiting_turns != 0 || !errands.empty(); }

void Member::end_request() {
    if (active_scheduler) active_scheduler->host = nullptr;
    while (Errand* errand = errands.pop()) errand->disown();
}

void Member::after_request() {
    mailbox_->close();
    while (Parcel* parcel = mailbox_->take()) parcel->discard();
}

bool check_request_open() {
    if (ending != Ending::over) return true;
    zend_throw_exception(async_exception_class, "Cannot give work to threads: the request has ended", 0);
    return false;
}

}  // namespace weft
