#include "Zend/async/transfer/message.h"

#include <optional>

#include "Zend/async/errors.h"
#include "Zend/async/transfer/packer.h"
#include "Zend/async/transfer/receive.h"
#include "Zend/async/transfer/request_local.h"

namespace weft {

using namespace transfer;
using Fate = Transferable::Fate;

namespace {

constexpr size_t longest_inline_string = 14;
// A round after the first is needed only for weak entries that hold unprepared objects.
constexpr int most_survey_rounds = 256;

// False if PHP code threw.
bool prepare(std::span<zend_object* const> objects, Survey& survey) {
    Value held;
    for (zend_object* object : objects) append(held, Value(object));
    return std::all_of(items_of(held).begin(), items_of(held).end(),
                       [&](zval& object) { return survey.prepare(&object); });
}

Packer::Outcome prepare_and_pack(Packer& packer, const Roots& roots, Survey& survey, bool many_readers) {
    for (int round = 0; round < most_survey_rounds; round++) {
        if (!prepare(packer.unprepared(), survey)) return {nullptr, {Obstacle::thrown}};
        Packer::Outcome outcome = packer.pack(roots, survey, many_readers);
        if (outcome.envelope || outcome.refusal) return outcome;
    }
    return {nullptr, {Obstacle::unsettled}};
}

Packer::Outcome add_constants(Packer& packer, Envelope* envelope, const Survey& survey) {
    std::vector<zval> constants(packer.constants().begin(), packer.constants().end());
    Packer::Outcome outcome = packer.pack({.rest = constants}, survey, false);
    if (!outcome.envelope) {
        envelope->destroy(Fate::withdrawn);
        return outcome;
    }
    envelope->companion = outcome.envelope->seal(constants.size());
    envelope->has_constants = true;
    return {envelope, {}};
}

Message pack_roots(const Roots& roots, const PackOptions& options, Survey survey = Survey()) {
    Packer& packer = RequestLocal<Packer>::get();
    Packer::Outcome outcome = packer.pack(roots, survey, options.many_readers);
    bool needs_survey = !outcome.envelope && !outcome.refusal;
    if (needs_survey) outcome = prepare_and_pack(packer, roots, survey, options.many_readers);
    if (outcome.envelope && !packer.constants().empty()) outcome = add_constants(packer, outcome.envelope, survey);
    if (!outcome.envelope) {
        throw_refusal(outcome.refusal, roots, survey, options.brief_refusals);
        return {};
    }
    Message message = outcome.envelope->seal(roots.count());
    // What __serialize() made goes now, and may have destructors.
    if (needs_survey) {
        const InsuredEnvelope insured(outcome.envelope);
        survey = Survey();
    }
    if (needs_survey && EG(exception)) message.take_back();
    return message;
}

// A list. Undefined, with an exception pending, on failure.
Value constants_of(const Envelope& envelope, bool consumes) {
    Value list;
    uint32_t count = envelope.companion.count();
    array_init_size(list.get(), count);
    zend_hash_real_init_packed(list.array());
    if (!receive(*Envelope::of(envelope.companion), {list.array()->arPacked, count}, nullptr, consumes)) return {};
    list.array()->nNumUsed = list.array()->nNumOfElements = count;
    return list;
}

bool read(Envelope& envelope, std::span<zval> targets, bool consumes) {
    if (!envelope.has_constants) return receive(envelope, targets, nullptr, consumes);
    for (zval& target : targets) ZVAL_UNDEF(&target);
    Value constants = constants_of(envelope, consumes);
    return constants && receive(envelope, targets, items_of(constants).data(), consumes);
}

// Empty if even so it cannot cross.
Message pack_reduced(zend_object* error, Survey::Policy policy) {
    zval root = as_zval(error);
    Message message = pack_roots({.first = &root, .rest = {}, .first_name = ""}, {}, Survey(policy, error->ce));
    catch_error();
    return message;
}

// In the order of ErrorSummary's fields.
constexpr uint32_t summary_size = 5;

std::array<zval, summary_size> summarize(zend_object* error) {
    // The slots of message, code, file and line in every root of Throwable.
    constexpr std::array<int, summary_size - 1> slots = {0, 2, 3, 4};
    std::array<zval, summary_size> summary;
    ZVAL_STR(summary.data(), error->ce->name);
    zval* next = summary.data() + 1;
    for (int slot : slots) {
        zval* field = OBJ_PROP_NUM(error, slot);
        ZVAL_DEREF(field);
        bool is_text = slot == 0 || slot == 3;
        if (Z_TYPE_P(field) == IS_STRING || (!is_text && Z_TYPE_P(field) == IS_LONG)) {
            ZVAL_COPY_VALUE(next, field);
        } else if (is_text) {
            ZVAL_EMPTY_STRING(next);
        } else {
            ZVAL_LONG(next, 0);
        }
        next++;
    }
    return summary;
}

// With a message too large to send, the class name is still worth having.
Message pack_summary(zend_object* error) {
    std::array<zval, summary_size> summary = summarize(error);
    if (Message message = Message::pack(summary)) return message;
    catch_error();
    ZVAL_EMPTY_STRING(&summary[1]);
    ZVAL_LONG(&summary[2], 0);
    Message message = Message::pack(summary);
    catch_error();
    return message;
}

}  // namespace

Message Message::pack_compound(const zval* value, const PackOptions& options) {
    value = Z_ISUNDEF_P(value) ? &EG(uninitialized_zval) : value;
    Message message;
    if (Z_TYPE_P(value) == IS_NULL || (Z_TYPE_P(value) == IS_STRING && is_lasting(Z_STR_P(value))) ||
        (Z_TYPE_P(value) == IS_ARRAY && is_lasting(Z_ARR_P(value)))) {
        message.value_ = value->value;
        message.kind_ = Z_TYPE_P(value);
    } else if (Z_TYPE_P(value) == IS_STRING && Z_STRLEN_P(value) <= longest_inline_string) {
        memcpy(static_cast<void*>(&message), Z_STRVAL_P(value), Z_STRLEN_P(value));
        message.length_ = Z_STRLEN_P(value);
        message.kind_ = short_string_kind;
    } else {
        message = pack_roots({.first = value, .rest = {}, .first_name = options.name}, options);
    }
    return message;
}

Message Message::pack(std::span<const zval> values, const PackOptions& options) {
    return pack_roots({.rest = values, .rest_name = options.name}, options);
}

Message Message::pack_call(const zval* callable, std::span<const zval> arguments, const PackOptions& options) {
    return pack_roots({callable, arguments, "$task", "$args"}, options);
}

// The summary's companion is the exception, whose own is a form of it that asks less of the receiver.
Message Message::pack_error(zend_object* error) {
    Message summary = pack_summary(error);
    if (!summary) return summary;
    Envelope* last = Envelope::of(summary);
    const InsuredEnvelope insured(last);
    last->companion = pack_reduced(error, Survey::Policy::leave_out);
    if (Envelope* whole = Envelope::of(last->companion)) {
        if (whole->attachments.size() == 1) return summary;
        last = whole;
    }
    last->companion = pack_reduced(error, Survey::Policy::leave_out_objects);
    return summary;
}

Value Message::unpack_error(ErrorSummary& summary) {
    Envelope* first = Envelope::of(std::exchange(*this, {}));
    std::array<zval, summary_size> fields;
    if (!first || !receive(*first, fields, nullptr, true)) {
        // Say why, in place of what could not be read.
        Value failure = first ? catch_error() : make_error(transfer_exception_class, "An exception could not be sent");
        fields = summarize(failure.object());
        for (zval& field : fields) Z_TRY_ADDREF(field);
    }
    summary = {Value::adopt(fields.data()), Value::adopt(&fields[1]), Value::adopt(&fields[2]),
               Value::adopt(&fields[3]), Value::adopt(&fields[4])};
    if (!first) return {};

    zval error;
    ZVAL_UNDEF(&error);
    bool received = false;
    {
        const InsuredEnvelope insured(first);
        for (Envelope* form = Envelope::of(first->companion); form && !received; form = Envelope::of(form->companion)) {
            received = receive(*form, {&error, 1}, nullptr, true);
            if (!received) catch_error();
        }
    }
    first->destroy(received ? Fate::delivered : Fate::dropped);
    return Value::adopt(&error);
}

bool Message::unpack_compound(zval* targets) {
    Message message = std::exchange(*this, {});
    Envelope* envelope = Envelope::of(message);
    if (!envelope) return message.copy(targets);
    std::optional<InsuredEnvelope> insured;
    const bool may_run_code = !envelope->attachments.empty() || envelope->has_constants;
    if (may_run_code) insured.emplace(envelope);
    const bool received = read(*envelope, {targets, message.count_}, true);
    insured.reset();
    envelope->destroy(received ? Fate::delivered : Fate::dropped);
    return received;
}

bool Message::copy(zval* targets) const {
    if (kind_ == block_kind) return read(*Envelope::of(*this), {targets, count_}, false);
    if (kind_ == short_string_kind) {
        ZVAL_STRINGL_FAST(targets, reinterpret_cast<const char*>(this), length_);
    } else {
        targets->value = value_;
        Z_TYPE_INFO_P(targets) = kind_;
    }
    return true;
}

void Message::take_back() {
    if (Envelope* envelope = Envelope::of(std::exchange(*this, {}))) envelope->destroy(Fate::withdrawn);
}

void Message::discard_block() { Envelope::of(*this)->destroy(Fate::dropped); }

Value Stencil::make() {
    if (whole_) return whole_;
    Value made;
    Envelope* envelope = Envelope::of(message_);
    if (!envelope) {
        message_.copy(made.get());
    } else {
        if (envelope->has_constants && !constants_) {
            // Another coroutine may have got there while this one loaded an enum.
            Value constants = constants_of(*envelope, false);
            if (!constants) return {};
            if (!constants_) constants_ = std::move(constants);
        }
        receive(*envelope, {made.get(), 1}, items_of(constants_).data(), false);
    }
    if (!envelope || !envelope->has_state) whole_ = made;
    return made;
}

}  // namespace weft
