#pragma once

#include <sys/eventfd.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>

namespace weft {

// An eventfd that wakes a thread asleep in epoll. Watched edge-triggered, it need not be read between rings.
class Doorbell {
public:
    Doorbell() = default;
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;

    // Waits for rings that are on their way, which would otherwise go to whatever takes the descriptor's number.
    ~Doorbell() {
        for (eventfd_t rings = 0; owed_ != 0; owed_ -= rings) {
            if (eventfd_read(descriptor_, &rings) == 0) continue;
            if (errno != EINTR) break;
            rings = 0;
        }
        disown();
    }

    bool open() {
        descriptor_ = eventfd(0, EFD_CLOEXEC);
        return descriptor_ >= 0;
    }

    // Closes it at once, as a child process must.
    void disown() {
        if (descriptor_ >= 0) close(descriptor_);
        descriptor_ = -1;
        owed_ = 0;
    }

    int descriptor() const { return descriptor_; }

    // The owner has learnt that someone rang, or is about to.
    void expect_ring() { owed_++; }

    // Any thread, and signal handlers.
    void ring() const { eventfd_write(descriptor_, 1); }

private:
    int descriptor_ = -1;
    uint64_t owed_ = 0;
};

}  // namespace weft
