#pragma once

// A runtime is an OS thread with its own copy of the engine's tables. That costs far more to make than a request,
// so a runtime that has finished its job parks for a moment, and takes the next one.

namespace weft {

// The most that may be at work in one process.
inline constexpr int most_threads = 4096;

class Job {
public:
    // On the runtime's thread, outside any request.
    virtual void run() = 0;
    // Follows run(), once the runtime is free again: whoever this wakes can have it for their next job.
    virtual void finish() = 0;

protected:
    ~Job() = default;
};

// Any PHP thread. Returns 0, or the error number with which the system refused a thread.
int start_job(Job& job);

}  // namespace weft
