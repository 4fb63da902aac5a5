#pragma once

#include "Zend/async/scheduler/wait.h"

namespace weft {

// Waits until a time.
class Sleep : public Wait, private Timer {
public:
    explicit Sleep(Nanoseconds deadline) : deadline_(deadline) { active_scheduler->timers.arm(*this, deadline); }
    std::string describe() override {
        return "a timer due in " + std::to_string(std::max<Nanoseconds>(deadline_ - now(), 0) / millisecond) + " ms";
    }

protected:
    bool finish(zval* /*result*/) override { return true; }
    void abandon() override { disarm(*this); }

    const Nanoseconds deadline_;

private:
    void expire() override { offer(); }
};

}  // namespace weft
