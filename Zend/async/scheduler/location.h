#pragma once

#include "Zend/async/php.h"

namespace weft {

// A line of a script, or nowhere.
class Location {
public:
    Location() = default;
    explicit Location(const zend_execute_data* frame) { set(frame); }
    Location(const Location&) = delete;
    Location& operator=(const Location&) = delete;
    ~Location() { forget(); }

    // The innermost line of PHP code from this frame outwards.
    void set(const zend_execute_data* frame) {
        while (frame && !(frame->func && ZEND_USER_CODE(frame->func->type))) frame = frame->prev_execute_data;
        if (!frame) return;
        forget();
        file_ = zend_string_copy(frame->func->op_array.filename);
        line_ = frame->opline ? frame->opline->lineno : frame->func->op_array.line_start;
    }

    void set(const Location& other) {
        forget();
        file_ = other.file_ ? zend_string_copy(other.file_) : nullptr;
        line_ = other.line_;
    }

    // "file:line", or "unknown". The caller owns it.
    zend_string* text() const {
        return file_ ? zend_strpprintf(0, "%s:%u", ZSTR_VAL(file_), line_)
                     : zend_string_init(ZEND_STRL("unknown"), false);
    }

    // [file or null, line]
    void to_pair(zval* pair) const {
        array_init_size(pair, 2);
        file_ ? add_next_index_str(pair, zend_string_copy(file_)) : add_next_index_null(pair);
        add_next_index_long(pair, line_);
    }

    explicit operator bool() const { return file_ != nullptr; }

private:
    void forget() {
        if (file_) zend_string_release(file_);
    }

    zend_string* file_ = nullptr;
    uint32_t line_ = 0;
};

}  // namespace weft
