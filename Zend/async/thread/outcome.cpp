#include "Zend/async/thread/outcome.h"

#include "Zend/async/scheduler/scheduler.h"

namespace weft {
namespace {

Value wrap_remote(const Value& original, ErrorSummary& summary) {
    Value wrapper = make_error(remote_exception_class, "%s", "");
    auto set = [&](const char* property, Value& value) {
        if (!value) return;
        zend_update_property(remote_exception_class, wrapper.object(), property, strlen(property), value.get());
    };
    Value cause = original;
    set("message", summary.message);
    set("code", summary.code);
    set("file", summary.file);
    set("line", summary.line);
    set("remoteClass", summary.class_name);
    set("remoteException", cause);
    add_cause(wrapper, std::move(cause));
    return wrapper;
}

Value text_property(const Value& error, const char* name) {
    zval scratch;
    zval text;
    zval* value = zend_read_property(error.object()->ce, error.object(), name, strlen(name), true, &scratch);
    ZVAL_STR(&text, zval_get_string(value));
    return Value::adopt(&text);
}

}  // namespace

Outcome::Outcome(Kind kind, std::string text)
    : kind_(kind), silent_(kind != Kind::crashed), cause_(make_shared<Cause>(std::move(text))) {}

Outcome Outcome::returned(Message value) {
    Outcome outcome;
    outcome.kind_ = Kind::returned;
    outcome.message_ = value;
    return outcome;
}

Outcome Outcome::thrown(const Value& error, Kind kind) {
    Outcome outcome = returned(Message::pack_error(error.object()));
    outcome.kind_ = kind;
    outcome.silent_ = is_cancellation(error);
    return outcome;
}

Outcome Outcome::common_failure(const Value& error) {
    Message packed = Message::pack(error.get(), {.many_readers = true});
    catch_error();
    Outcome outcome(Kind::rejected, std::string(ZSTR_VAL(error.object()->ce->name)) + ": " + message_of(error));
    outcome.cause_->message = packed;
    return outcome;
}

Outcome Outcome::copy() const {
    Outcome outcome;
    outcome.kind_ = kind_;
    outcome.silent_ = true;
    outcome.cause_ = cause_;
    return outcome;
}

Outcome::Loaded Outcome::load(Wrap wrap) {
    // Destructors load outcomes, and they run while exceptions unwind.
    zend_object* unwinding = std::exchange(EG(exception), nullptr);
    // Another coroutine must not find it half loaded.
    Scheduler& s = scheduler();
    s.no_switch++;
    Loaded loaded{.failed = failed(), .value = failed() ? load_error(wrap) : Value()};
    if (!failed() && !message_.unpack(loaded.value.get())) loaded = {.failed = true, .value = catch_error()};
    s.no_switch--;
    EG(exception) = unwinding;
    return loaded;
}

Value Outcome::load_error(Wrap wrap) {
    if (kind_ == Kind::cancelled) return make_error(async_cancellation_class, "%s", cause_->text.c_str());
    if (kind_ == Kind::crashed) return make_error(transfer_exception_class, "%s", cause_->text.c_str());
    if (kind_ == Kind::rejected) {
        Value error;
        if (cause_->message && cause_->message.copy(error.get())) return error;
        catch_error();
        return make_error(thread_pool_exception_class, "%s", cause_->text.c_str());
    }
    ErrorSummary summary;
    Value original = message_.unpack_error(summary);
    return original && (wrap == Wrap::if_unknown || kind_ == Kind::refused) ? original : wrap_remote(original, summary);
}

void report_unobserved(const Value& error) {
    const zend_class_entry* type = error.object()->ce;
    Value remote_class = type == remote_exception_class ? text_property(error, "remoteClass") : Value();
    zend_error(E_WARNING, "Unhandled exception from another thread, thrown at %s:%s: %s: %s",
               Z_STRVAL_P(text_property(error, "file").get()), Z_STRVAL_P(text_property(error, "line").get()),
               remote_class ? Z_STRVAL_P(remote_class.get()) : ZSTR_VAL(type->name), message_of(error));
}

}  // namespace weft
