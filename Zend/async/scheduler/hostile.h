#pragma once

// In the debug and sanitizer profiles, `async.schedule_seed` makes the scheduler as awkward as its promises
// about messages and errors allow. A program without threads or I/O replays exactly from the same seed.

namespace weft {

class Scheduler;

namespace hostile {

#ifdef WEFT_HOSTILE_SCHEDULES
// Shuffles the round that is about to run, and lets a little virtual time pass.
void reorder(Scheduler& s);
// Moves the virtual clock to the next deadline, if nothing outside the thread could come first.
bool skip_to_next_timer(Scheduler& s);
void delay_mail();
#else
inline void reorder(Scheduler& /*s*/) {}
inline bool skip_to_next_timer(Scheduler& /*s*/) { return false; }
inline void delay_mail() {}
#endif

}  // namespace hostile
}  // namespace weft
