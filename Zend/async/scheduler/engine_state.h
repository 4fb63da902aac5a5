#pragma once

#include "Zend/async/scheduler/coroutine.h"

extern "C" {
#include "Zend/zend_fibers.h"
}

namespace weft {

struct CFrameState;

class EngineState {
public:
    bool touched() const { return false; }
    bool pinned() const { return CG(in_compilation); }
    void pass_on(Coroutine& /*child*/) {}
    void put_aside(Coroutine& /*coroutine*/) {}
    void bring_back(Coroutine& /*coroutine*/) {}
    void drop() {}
    CFrameState* put_aside_c_frames() { return nullptr; }
    void bring_back_c_frames(CFrameState* /*state*/) {}
};

inline void flush_own_output() {}
inline void discard_state(Coroutine& /*coroutine*/) {}

}  // namespace weft
