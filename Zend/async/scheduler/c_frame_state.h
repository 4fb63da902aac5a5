#pragma once

#include <vector>

#include "Zend/async/request_allocator.h"
#include "Zend/async/scheduler/hooks.h"
#include "Zend/async/scheduler/scheduler.h"

extern "C" {
#include "ext/standard/file.h"
}

namespace weft {

// State that the engine's C functions hold across a callback: a sort's comparator, a serializer's back-references,
// recursion marks and the like. It is put aside for as long as this object lives.
class CFrameState : public Link, public InRequestMemory {
public:
    static bool in_use(const Scheduler& s) {
        const php_basic_globals& basic = s.state.basic_;
        const php_file_globals& files = *TSRMG_BULK_STATIC(file_globals_id, php_file_globals*);
        return EG(exception) || EG(prev_exception) || EG(error_handling) != EH_NORMAL || EG(fake_scope) ||
               EG(filename_override) || EG(record_errors) ||
               (EG(in_autoload) && EG(in_autoload)->nNumOfElements != 0) ||
               (basic.serialize_lock | basic.serialize.level | basic.unserialize.level | basic.user_compare_fci.size |
                weft_magic_calls | weft_recursion_marks) != 0 ||
               files.user_stream_current_filename || files.pclose_wait || s.state.core_.in_user_include ||
               s.state.core_.in_error_log || s.state.handlers.in_shared_handler() ||
               (!s.cheap_parking && recording_trace());
    }

    explicit CFrameState(Scheduler& s);
    ~CFrameState();

    // The parked coroutine that is autoloading this class, or with null any class; null if there is none.
    static Coroutine* autoloading(zend_string* lowercase_name);

    struct Mark {
        uint32_t* word;
        uint32_t bit;
    };

private:
    static bool recording_trace();
    void swap_with_engine();
    void lift_property_guards();

    Scheduler& scheduler_;
    Coroutine& owner_;
    bool in_shared_handler_;
    std::vector<Mark, RequestAllocator<Mark>> marks_;
    size_t recursion_marks_ = 0;

    uint32_t magic_calls_ = 0;
    zend_object* exception_ = nullptr;
    zend_object* previous_exception_ = nullptr;
    const zend_op* opline_before_exception_ = nullptr;
    zend_error_handling_t error_handling_ = EH_NORMAL;
    zend_class_entry* exception_class_ = nullptr;
    zend_class_entry* fake_scope_ = nullptr;
    zend_string* filename_override_ = nullptr;
    zend_long lineno_override_ = -1;
    bool record_errors_ = false;
    uint32_t recorded_count_ = 0;
    zend_error_info** recorded_errors_ = nullptr;
    HashTable* in_autoload_ = nullptr;
    HashTable* delayed_autoloads_ = nullptr;
    zend_class_entry* linking_class_ = nullptr;
    unsigned serialize_lock_ = 0;
    decltype(php_basic_globals::serialize) serialize_{};
    decltype(php_basic_globals::unserialize) unserialize_{};
    zend_fcall_info comparator_{};
    zend_fcall_info_cache comparator_cache_{};
    const char* stream_being_opened_ = nullptr;
    HashTable* wrapper_errors_ = nullptr;
    int pclose_wait_ = 0;
    bool in_user_include_ = false;
    bool in_error_log_ = false;
    bool recording_trace_ = false;
};

// After a fatal error, the C frames that held them are gone.
void forget_c_frames();

}  // namespace weft
