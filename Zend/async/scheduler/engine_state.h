#pragma once

// PHP keeps some state per thread that programs treat as their own. A coroutine that has changed any of it takes
// that with it when it parks, and leaves the defaults behind. One that has not pays for a few comparisons.

#include "Zend/async/scheduler/coroutine.h"
#include "Zend/async/scheduler/error_handlers.h"

extern "C" {
#include "Zend/zend_fibers.h"
#include "ext/json/php_json.h"
#include "ext/pcre/php_pcre.h"
#include "ext/standard/basic_functions.h"
}

namespace weft {

// The part that a script can see between its calls. CFrameState is the rest.
class EngineState {
public:
    EngineState();

    bool touched() const {
        return ((EG(error_reporting) ^ error_reporting_) | (output_.handlers.top ^ shared_buffers_) | json_.error_code |
                pcre_.error_code | core_.last_error_type | Z_TYPE(basic_.last_http_headers) |
                static_cast<int>(handlers.own()) | static_cast<int>(basic_.strtok_string != nullptr)) != 0;
    }
    // An output handler is running, and the engine allows no other meanwhile.
    bool pinned() const { return output_.running != nullptr; }

    // Gives a new coroutine what it inherits from the running one.
    void pass_on(Coroutine& child) const {
        if (UNEXPECTED(handlers.own())) inherit(child);
    }
    void put_aside(Coroutine& coroutine);
    void bring_back(Coroutine& coroutine) {
        if (UNEXPECTED(coroutine.error_reporting)) {
            EG(error_reporting) = *coroutine.error_reporting;
            coroutine.error_reporting.reset();
        }
        if (UNEXPECTED(coroutine.saved_state)) bring_back_saved(coroutine);
    }
    // Ends the output buffers that the running coroutine has left open.
    void flush_own_output();

    ErrorHandlerOwnership handlers;

private:
    friend class CFrameState;
    static void inherit(Coroutine& child);
    void bring_back_saved(Coroutine& coroutine);

    php_core_globals& core_;
    php_basic_globals& basic_;
    zend_output_globals& output_;
    zend_json_globals& json_;
    zend_pcre_globals& pcre_;
    // The main coroutine's level, without `@`.
    int error_reporting_;
    // Those started by ini settings, under all the others.
    int shared_buffers_;
};

// Frees what a coroutine that will not run again had put aside. May run PHP destructors.
void discard_state(Coroutine& coroutine);

// Waits until a parked coroutine has had its next turn. Returns false if that would never happen, or if it threw.
bool wait_for_turn_of(Coroutine& other, const char* what);

}  // namespace weft
