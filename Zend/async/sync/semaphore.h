#pragma once

#include "Zend/async/scheduler/wait.h"

namespace weft {

// A number of places, handed out in order of arrival. While anyone waits, none is free, so nobody gets ahead.
class Semaphore {
public:
    // Waits for a place. If something else ends the wait, the place goes to the next in line.
    class Claim : public Wait, public Link {
    public:
        explicit Claim(Semaphore& places) : places_(places) { places.line_.push_back(*this); }

    protected:
        void abandon() override {
            unlink();
            if (std::exchange(granted_, false)) places_.give_back();
        }

        // In finish(): whether it has a place, which is now the caller's to give back, or was turned away.
        bool granted() const { return granted_; }
        // In finish(), after being turned away: tries again. Returns false, for finish() to pass on.
        bool rejoin() {
            granted_ = places_.try_take();
            granted_ ? offer() : places_.line_.push_back(*this);
            return false;
        }

    private:
        friend Semaphore;
        Semaphore& places_;
        bool granted_ = false;
    };

    void set_places(zend_long count) { free_ = count; }

    bool contended() const { return !line_.empty(); }

    bool try_take() {
        if (free_ <= 0) return false;
        free_--;
        return true;
    }
    void overdraw() { free_--; }

    void give_back() {
        Claim* next = free_ < 0 ? nullptr : line_.pop();
        if (!next) {
            free_++;
            return;
        }
        next->granted_ = true;
        next->offer();
    }

    void turn_all_away() {
        while (Claim* claim = line_.pop()) claim->offer();
    }

private:
    zend_long free_ = 0;
    List<Claim> line_;
};

}  // namespace weft
