// select() for stream_select() and socket_select(), built on poll().

#include <bit>
#include <vector>

#include "Zend/async/io/stream_use.h"
#include "Zend/async/reactor/implicit_wait.h"
#include "Zend/async/request_allocator.h"

using namespace weft;

namespace {

constexpr size_t word_bits = 8 * sizeof(zend_ulong);

// A zeroed set uses its inner fd_set.
std::span<zend_ulong> words_of(const weft_fd_set* set) {
    if (set->words) return {set->words, set->word_count};
    return {reinterpret_cast<zend_ulong*>(const_cast<fd_set*>(&set->first)), FD_SETSIZE / word_bits};
}

struct Interest {
    weft_fd_set* set;
    short asks;
    short satisfied_by;
};

using Members = std::vector<pollfd, RequestAllocator<pollfd>>;

// Empties the sets.
Members take_members(size_t count, std::span<const Interest> interests) {
    Members members;
    for (size_t index = 0; index * word_bits < count; index++) {
        zend_ulong any = 0;
        for (const Interest& interest : interests) {
            if (index < words_of(interest.set).size()) any |= words_of(interest.set)[index];
        }
        for (; any; any &= any - 1) {
            pollfd member{.fd = static_cast<int>(index * word_bits) + std::countr_zero(any), .events = 0, .revents = 0};
            for (const Interest& interest : interests) {
                if (weft_fd_set_has(interest.set, member.fd)) member.events |= interest.asks;
            }
            members.push_back(member);
        }
    }
    for (const Interest& interest : interests)
        std::fill_n(words_of(interest.set).data(), words_of(interest.set).size(), 0);
    return members;
}

int mark_ready(Members& members, std::span<const Interest> interests) {
    int ready = 0;
    for (pollfd& member : members) {
        if (!member.revents) continue;
        if (member.revents & POLLNVAL) return fail_with(EBADF);
        for (const Interest& interest : interests) {
            if (!(member.events & interest.asks) || !(member.revents & interest.satisfied_by)) continue;
            weft_fd_set_add(interest.set, member.fd);
            ready++;
        }
        // poll() reports a hang-up that select() would ignore, and would do so for ever.
        member.fd = -1;
    }
    return ready;
}

}  // namespace

void weft_fd_set_add(weft_fd_set* set, int descriptor) {
    const size_t index = descriptor / word_bits;
    if (const std::span<zend_ulong> old = words_of(set); index >= old.size()) {
        auto* words = static_cast<zend_ulong*>(ecalloc(2 * index, sizeof(zend_ulong)));
        std::copy(old.begin(), old.end(), words);
        weft_fd_set_free(set);
        set->words = words;
        set->word_count = 2 * index;
    }
    words_of(set)[index] |= zend_ulong{1} << descriptor % word_bits;
}

bool weft_fd_set_has(const weft_fd_set* set, int descriptor) {
    const size_t index = static_cast<size_t>(descriptor) / word_bits;
    return index < words_of(set).size() && (words_of(set)[index] >> descriptor % word_bits & 1);
}

void weft_fd_set_free(weft_fd_set* set) {
    if (set->words) efree(set->words);
}

int weft_select(int count, weft_fd_set* read, weft_fd_set* write, weft_fd_set* except, timeval* timeout) {
    if (!active_scheduler) return select(count, &read->first, &write->first, &except->first, timeout);
    if (timeout && (timeout->tv_sec < 0 || timeout->tv_usec < 0)) return fail_with(EINVAL);
    // A loop that only polls must let the others run.
    if (may_suspend() && overdue_for_a_wait() && !pause_for(0)) return fail_with(ECANCELED);
    const Interest interests[] = {
        {read, POLLIN, POLLIN | POLLHUP | POLLERR}, {write, POLLOUT, POLLOUT | POLLERR}, {except, POLLPRI, POLLPRI}};
    const Nanoseconds deadline = deadline_of(timeout);
    Members members = take_members(count, interests);
    for (;;) {
        if (const int result = poll_descriptors(members, deadline); result <= 0) return result;
        if (const int ready = mark_ready(members, interests); ready != 0) return ready;
    }
}
