/*
 * The sleep and wake protocol of Zend/async/core/mailbox.cpp, one atomic operation per step.
 *
 * Two senders post to one owner, who may poll, sleep on the futex or in epoll, time out, and close at any time.
 * One sender belongs to the owner's group, and so counts in its Activity; the other stands for a signal handler.
 * The memory model is sequential consistency, which the word's read-modify-write operations have.
 *
 * Checked: no wake-up is lost (no deadlock), each parcel is taken once or refused, a sleeper is signalled at most
 * once, the eventfd is never written after it is closed, and the group ceases only when none of its members can go on.
 */

#define EACH 2
#define ALL (2 * EACH)

/* The word holds a state, or MAIL + n - 1 for a stack of n parcels. */
#define AWAKE 0
#define CLOSED 1
#define ASLEEP 2
#define ELSEWHERE 3
#define STALLED 4
#define MAIL 5

byte word = AWAKE;
bool in_kernel;      /* the owner is queued on the futex */
byte activity = 2;   /* the owner and the member */
bool member_running = true;
bool self_woken;     /* the owner has left a stall by itself, which Activity does not promise to foresee */
bool ring_pending;   /* the eventfd has an edge that epoll has not reported */
bool eventfd_closed;
byte rings, rings_owed;
byte taken, refused, sleeps, wakes;

inline remove_activity() {
    d_step {
        assert(activity > 0);
        activity--;
        assert(activity > 0 || (!member_running && (word == STALLED || self_woken)));
    }
}

inline post() {
    seen = word;
    do
    :: seen == CLOSED -> refused++; break
    :: else ->
        counted = (seen == STALLED);
#ifndef COUNT_AFTER_POSTING
        if :: counted -> activity++ :: else fi;
#endif
        atomic {
            posted = (word == seen);
            if
            :: posted -> word = (seen < MAIL -> MAIL : seen + 1)
            :: else -> seen = word
            fi
        }
#ifdef COUNT_AFTER_POSTING
        if :: counted && posted -> activity++ :: else fi;
#else
        if :: counted && !posted -> remove_activity() :: else fi;
#endif
        if
        :: !posted
#ifdef FORGET_THE_STALLED
        :: posted && seen == ASLEEP ->
#else
        :: posted && (seen == ASLEEP || seen == STALLED) ->
#endif
            d_step { in_kernel = false; wakes++; assert(wakes <= sleeps) }
            break
        :: posted && seen == ELSEWHERE ->
            d_step { assert(!eventfd_closed); ring_pending = true; rings++ }
            break
        :: else -> break
        fi
    od
}

proctype sender(bool is_member) {
    byte seen, sent;
    bool counted, posted;
    for (sent : 1 .. EACH) { post() }
    if :: is_member -> member_running = false; remove_activity() :: else fi
}

inline collect(replacement) {
    d_step { taken = taken + (word >= MAIL -> word - MAIL + 1 : 0); word = replacement }
}

inline sleep(state) {
#ifdef CHECK_THEN_SLEEP
    claimed = (word == AWAKE);
    if :: claimed -> word = state; sleeps++ :: else fi;
#else
    atomic { claimed = (word == AWAKE); if :: claimed -> word = state; sleeps++ :: else fi }
#endif
    if
    :: claimed ->
        if :: state == STALLED -> remove_activity() :: else fi;
        in_kernel = (word == state);
        if
        :: !in_kernel
        :: timeouts < 2 -> in_kernel = false; timeouts++
        :: timeouts < 2 -> timeouts = 2; !in_kernel
        fi;
        atomic {
            claimed = (word == state);
            if :: claimed -> word = AWAKE; self_woken = (state == STALLED) :: else fi
        }
        if :: self_woken -> d_step { activity++; self_woken = false } :: else fi
    :: else
    fi
}

inline sleep_elsewhere() {
    atomic { claimed = (word == AWAKE); if :: claimed -> word = ELSEWHERE :: else fi }
    if
    :: claimed ->
        if
        :: timeouts < 2 -> timeouts++
        :: true -> atomic { ring_pending -> ring_pending = false }
        fi;
        atomic { if :: word == ELSEWHERE -> word = AWAKE :: else -> rings_owed++ fi }
    :: else
    fi
}

proctype owner() {
    byte timeouts;
    bool claimed;
    do
    :: taken == ALL -> break
    :: word >= MAIL -> collect(AWAKE)
    :: taken < ALL && word < MAIL -> if :: sleep(ASLEEP) :: sleep(STALLED) :: sleep_elsewhere() fi
    :: true -> break
    od;
    collect(CLOSED);
#ifndef CLOSE_BEFORE_THE_RING
    rings == rings_owed;
#endif
    eventfd_closed = true
}

init {
    atomic { run owner(); run sender(true); run sender(false) }
    _nr_pr == 1;
    assert(taken + refused == ALL);
    assert(activity == 1)
}
