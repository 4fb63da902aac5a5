#include "Zend/async/scheduler/c_frame_state.h"

extern "C" {
#include "ext/opcache/ZendAccelerator.h"
#include "ext/opcache/jit/zend_jit.h"
}

__thread uint32_t weft_magic_calls = 0;
__thread uint32_t weft_recursion_marks = 0;

namespace weft {
namespace {

thread_local List<CFrameState> parked_autoloaders;
// The running coroutine's, innermost last.
thread_local std::vector<CFrameState::Mark> recursion_marks;

uint32_t guard_bit_of(const zend_execute_data* frame) {
    if (!frame->func || !(ZEND_CALL_INFO(frame) & ZEND_CALL_TOP) || Z_TYPE(frame->This) != IS_OBJECT) return 0;
    const zend_class_entry* type = Z_OBJCE(frame->This);
    if (frame->func == type->__get) return ZEND_GUARD_PROPERTY_GET;
    if (frame->func == type->__set) return ZEND_GUARD_PROPERTY_SET;
    if (frame->func == type->__isset) return ZEND_GUARD_PROPERTY_ISSET;
    return frame->func == type->__unset ? ZEND_GUARD_PROPERTY_UNSET : 0;
}

void destroy_table(HashTable* table) {
    if (!table) return;
    zend_hash_destroy(table);
    FREE_HASHTABLE(table);
}

}  // namespace

bool CFrameState::recording_trace() { return jit_globals_id && JIT_G(tracing); }

CFrameState::CFrameState(Scheduler& s)
    : scheduler_(s),
      owner_(*s.current),
      in_shared_handler_(s.state.handlers.in_shared_handler()),
      marks_(recursion_marks.begin(), recursion_marks.end()),
      recursion_marks_(marks_.size()) {
    recursion_marks.clear();
    weft_recursion_marks = 0;
    if (weft_magic_calls != 0) lift_property_guards();
    for (Mark mark : marks_) *mark.word &= ~mark.bit;
    if (in_shared_handler_) s.state.handlers.reinstate_shared_handler();
    swap_with_engine();
    if (in_autoload_ && zend_hash_num_elements(in_autoload_) != 0) parked_autoloaders.push_back(*this);
}

CFrameState::~CFrameState() {
    swap_with_engine();
    // Others may have left empty tables in their place.
    for (HashTable* table : {in_autoload_, delayed_autoloads_, wrapper_errors_}) destroy_table(table);
    for (Mark mark : marks_) *mark.word |= mark.bit;
    recursion_marks.assign(marks_.begin(), marks_.begin() + static_cast<ptrdiff_t>(recursion_marks_));
    weft_recursion_marks = recursion_marks.size();
    if (!in_shared_handler_) return;
    // When the handler returns, the engine puts it back. That must not undo what the main script has set since.
    if (&owner_ != scheduler_.main.get()) scheduler_.state.handlers.make_own();
    Value::adopt(&EG(user_error_handler)).reset();
    ZVAL_UNDEF(&EG(user_error_handler));
}

// A __get() that is parked must not make another coroutine's read of the property look like recursion.
void CFrameState::lift_property_guards() {
    for (zend_execute_data* frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
        const uint32_t bit = guard_bit_of(frame);
        if (bit == 0 || ZEND_CALL_NUM_ARGS(frame) == 0 || Z_TYPE_P(ZEND_CALL_ARG(frame, 1)) != IS_STRING) continue;
        zend_object* object = Z_OBJ(frame->This);
        uint32_t* guard = zend_get_property_guard(object, Z_STR_P(ZEND_CALL_ARG(frame, 1)));
        if (!(*guard & bit)) continue;
        // A second name moves the guards to a table, where a cleared one is not handed to another property.
        zend_get_property_guard(object, ZSTR_CHAR(0));
        marks_.push_back({guard, bit});
        // isset() holds its own guard while it goes on to read.
        if (bit == ZEND_GUARD_PROPERTY_GET && (*guard & ZEND_GUARD_PROPERTY_ISSET)) {
            marks_.push_back({guard, ZEND_GUARD_PROPERTY_ISSET});
        }
    }
}

void CFrameState::swap_with_engine() {
    using std::swap;
    swap(magic_calls_, weft_magic_calls);
    swap(exception_, EG(exception));
    swap(previous_exception_, EG(prev_exception));
    swap(opline_before_exception_, EG(opline_before_exception));
    swap(error_handling_, EG(error_handling));
    swap(exception_class_, EG(exception_class));
    swap(fake_scope_, EG(fake_scope));
    swap(filename_override_, EG(filename_override));
    swap(lineno_override_, EG(lineno_override));
    swap(record_errors_, EG(record_errors));
    swap(recorded_count_, EG(num_errors));
    swap(recorded_errors_, EG(errors));
    swap(in_autoload_, EG(in_autoload));
    swap(delayed_autoloads_, CG(delayed_autoloads));
    swap(linking_class_, CG(current_linking_class));
    swap(serialize_lock_, BG(serialize_lock));
    swap(serialize_, BG(serialize));
    swap(unserialize_, BG(unserialize));
    swap(comparator_, BG(user_compare_fci));
    swap(comparator_cache_, BG(user_compare_fci_cache));
    swap(stream_being_opened_, FG(user_stream_current_filename));
    swap(wrapper_errors_, FG(wrapper_errors));
    swap(pclose_wait_, FG(pclose_wait));
    swap(in_user_include_, PG(in_user_include));
    swap(in_error_log_, PG(in_error_log));
    if (jit_globals_id) swap(recording_trace_, JIT_G(tracing));
}

Coroutine* CFrameState::autoloading(zend_string* lowercase_name) {
    for (const CFrameState& state : parked_autoloaders) {
        if (!lowercase_name || zend_hash_exists(state.in_autoload_, lowercase_name)) return &state.owner_;
    }
    return nullptr;
}

void forget_c_frames() {
    parked_autoloaders.clear();
    recursion_marks.clear();
    weft_recursion_marks = weft_magic_calls = 0;
}

}  // namespace weft

void weft_mark_recursion(uint32_t* word, uint32_t bit) {
    weft::recursion_marks.push_back({word, bit});
    weft_recursion_marks++;
}

void weft_unmark_recursion(const uint32_t* word, uint32_t bit) {
    // A mark made before the scheduler started is not listed.
    if (weft::recursion_marks.back().word != word || weft::recursion_marks.back().bit != bit) return;
    weft::recursion_marks.pop_back();
    weft_recursion_marks--;
}
