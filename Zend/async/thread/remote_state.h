#pragma once

namespace weft {

// Lets a FutureState cross to another thread, once, and complete its future from there.
void make_future_states_transferable();

}  // namespace weft
