#pragma once

#include "Zend/async/core/list.h"
#include "Zend/async/core/mailbox.h"
#include "Zend/async/thread/outcome.h"

namespace weft {

// Something that a thread, its home, hands out and gets back by mail. It has one owner at a time.
//
// While it is away, home may still reach it to cancel it, because only home deletes it. If home's request ends
// first, home forgets it, and whoever holds it deletes it and passes any error on to the main thread.
class Errand : public Parcel, public Link {
public:
    Errand();
    explicit Errand(Mailbox& home) : home_(&home) {}
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    virtual ~Errand() = default;

    // At home, once it has been handed out.
    void depart();
    // Any thread of the family. Gives up the errand.
    void send_home();

    // At home. Neither may run PHP code.
    virtual void cancel(const char* /*reason*/) {}
    // Home's request is ending: drop everything that lives in it.
    virtual void disown() {}

    Outcome outcome;
    // Home's own: its error is of no interest.
    bool ignored = false;

protected:
    // At home, between coroutines. Owns the errand. This one reports an error and deletes it.
    virtual void arrive();

private:
    void deliver() final;
    void discard() final;

    Ref<Mailbox> home_;
};

}  // namespace weft
