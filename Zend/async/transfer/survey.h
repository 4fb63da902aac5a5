#pragma once

#include "Zend/async/transfer/graph.h"
#include "Zend/async/value.h"

namespace weft::transfer {

// Runs the PHP code that some objects need before they can be packed, __serialize() and lazy initializers, and
// decides what is left of each exception. Packing itself then runs none, so nothing changes under it.
// It holds only request memory, and keeps alive whatever it has seen.
class Survey {
public:
    // What to do about the fields of an exception that cannot cross.
    enum class Policy : uint8_t {
        refuse,
        leave_out,
        // Also leave out every object that the receiver might be unable to rebuild.
        leave_out_objects,
    };

    // `known_class` is one that the receiver must have in any case.
    explicit Survey(Policy policy = Policy::refuse, const zend_class_entry* known_class = nullptr)
        : policy_(policy), known_class_(known_class) {}

    bool is_lenient() const { return policy_ != Policy::refuse; }

    // Prepares an object and all that it holds. False if PHP code threw.
    bool prepare(const zval* object);

    // What __serialize() returned, or the list of an exception's properties. Null if not prepared.
    const zval* stand_in(const zend_object* object) const { return find(stand_ins_, object->handle); }
    // __unserialize() is called in this order, which puts what an object holds before the object.
    uint32_t rank(const zend_object* object) const;

private:
    struct Visit;

    static zval* find(const Value& table, zend_ulong key) {
        return table ? zend_hash_index_find(table.array(), key) : nullptr;
    }

    bool walk(const zval* root, bool probing);
    bool enter(const zval* value, bool probing, zend_stack& pending);
    bool run_code_of(zend_object* object);
    bool blocks_probe(const zval* value) const;
    void forget_probe(zend_stack& pending, uint32_t seen_before);
    Value crossable(const zval* value, int levels);
    Value field_or_less(const zval* value, const zend_property_info* property);
    void reduce(zend_object* exception);

    Policy policy_;
    const zend_class_entry* known_class_;
    // By address.
    Value seen_;
    Value blocked_;
    // By object handle.
    Value stand_ins_;
    Value ranks_;
    Value exceptions_;
    uint32_t next_exception_ = 0;
    uint32_t next_rank_ = 0;
    // Whatever has a stand-in, so that its handle stays its own.
    Value prepared_;
};

}  // namespace weft::transfer
