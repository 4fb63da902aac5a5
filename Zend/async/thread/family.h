#pragma once

// A top-level request, the root, and every thread that it started directly or not. None of them outlives it.

#include <vector>

#include "Zend/async/core/guarded.h"
#include "Zend/async/core/list.h"
#include "Zend/async/core/mailbox.h"
#include "sapi/thread/host.h"

namespace weft {

class Child;
class Family;

// A channel or a pool: something that threads wait on, and that the family closes at its end.
class Fixture : public Shared, public Link {
public:
    // At the end they close in this order, since a thread whose channel closes may still have work for a pool.
    enum class Sort : uint8_t { channel, pool };

    explicit Fixture(Sort sort);
    ~Fixture() override;

    // Any thread. Returns whether it was open.
    virtual bool close() = 0;
    // Any thread: the script has failed or exited.
    virtual void abort() {}
    // With no thread left. Drops its contents, which may refer to it.
    virtual void clear() {}

    const Sort sort;

protected:
    // Called last in the constructor.
    void join_family();

private:
    Ref<Family> family_;
};

class Family final : public Shared, public Activity, public Console {
public:
    // The root gets `alarm` when every thread has stalled, and when the last one ends after begin_ending().
    Family(Mailbox& root, Parcel& alarm) : root_(&root), alarm_(alarm) {}

    Mailbox& root_mailbox() const { return *root_; }
    size_t thread_count() const { return thread_count_.load(); }
    bool ending() const { return ending_.load(); }

    void admit(Child& child);
    void dismiss(Child& child);

    // The rest is for the root.
    void begin_ending() { ending_.store(true); }
    void alarm_heard() { alarm_posted_.store(false); }
    std::vector<Ref<Child>> children();
    std::vector<Ref<Fixture>> fixtures();

private:
    friend Fixture;

    struct Members {
        List<Child> children;
        List<Fixture> fixtures;
        uint64_t admitted = 0;
    };

    void ceased() override;
    void write(std::string_view text) override;
    void log(std::string_view line, int severity) override;

    const Ref<Mailbox> root_;
    Parcel& alarm_;
    Guarded<Members> members_;
    std::atomic<size_t> thread_count_{0};
    std::atomic<bool> ending_{false};
    std::atomic<bool> alarm_posted_{false};
};

// Set on the root once it has a family, and on a thread for the whole of its job.
inline constinit thread_local Family* current_family = nullptr;

}  // namespace weft
