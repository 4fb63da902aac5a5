#include "Zend/async/clients/turn.h"

#include <absl/container/flat_hash_map.h>

#include "Zend/async/component.h"
#include "Zend/async/scheduler/wait.h"

namespace weft {
namespace {

class Place;

thread_local absl::flat_hash_map<const void*, ClientLine*> lines;
constinit thread_local bool cleared_after_bailout = false;

// Marks the belongings that are turns.
constexpr char turn_tag = 0;

bool sends(Role role) { return role == Role::starts || role == Role::sets_up; }

struct Hold final : Belonging {
    Hold() : Belonging(&turn_tag) {}
    void let_go() override {}

    Wire wire;
};

}  // namespace

// Exists while a connection is in a call, is awaited, or has a reply that a living coroutine has yet to read.
// It belongs to that reader.
class ClientLine final : public Belonging {
public:
    explicit ClientLine(const void* key) : Belonging(key) {}

    static void* operator new(size_t size) { return emalloc(size); }
    static void operator delete(void* memory) { efree(memory); }

    bool admits(uint64_t id, Role role) const {
        if (depth_ != 0) return holder_ == id;
        return reader_ == 0 || reader_ == id || !(sends(role) || role == Role::frees);
    }

    bool take(const Wire& wire, Role role);
    void give_back(const Wire& wire, Role role);
    void move_on();
    void unlink_all() { unlink(), hold.unlink(); }

    List<Place> places;
    Hold hold;

private:
    bool keeps_place(uint64_t id, const Wire& wire) const {
        return holder_ == id && (run_ < longest_run || set_up_ || depth_ != 0 || reader_ == id || wire.in_transaction);
    }
    void let_go() override {
        reader_ = 0;
        move_on();
    }

    // The last one, between calls.
    uint64_t holder_ = 0;
    uint64_t reader_ = 0;
    uint32_t depth_ = 0;
    uint32_t run_ = 0;
    bool set_up_ = false;
};

namespace {

// It stays in line after it is woken, since the holder may have gone on with its run meanwhile.
class Place final : public Wait, public Link {
public:
    Place(ClientLine& line, Role role) : line_(line), role_(role) { line.places.push_back(*this); }
    bool admitted() const { return line_.admits(coroutine().id, role_); }

private:
    std::string describe() override { return "its turn on a connection that another coroutine is using"; }
    bool finish(zval* result) override {
        if (!admitted()) {
            line_.move_on();
            return false;
        }
        unlink();
        ZVAL_TRUE(result);
        return true;
    }
    void abandon() override {
        unlink();
        line_.move_on();
    }

    ClientLine& line_;
    Role role_;
};

// A fatal error leaves calls unfinished for good.
void forget_abandoned_turns() {
    if (EXPECTED(!CG(unclean_shutdown)) || std::exchange(cleared_after_bailout, true)) return;
    for (const auto& entry : lines) entry.second->unlink_all();
    lines.clear();
}

void forget_lines() {
    lines.clear();
    cleared_after_bailout = false;
}

const Component component(Layer::io, {.after_request = forget_lines});

}  // namespace

bool ClientLine::take(const Wire& wire, Role role) {
    Coroutine& me = *active_scheduler->current;
    const bool yields = sends(role) && !places.empty() && !keeps_place(me.id, wire) && active_scheduler->can_switch();
    if (yields || !admits(me.id, role)) {
        auto* place = new Place(*this, role);
        move_on();
        zval admitted;
        ZVAL_FALSE(&admitted);
        wait_here(place, &admitted);
        if (Z_TYPE(admitted) != IS_TRUE) return false;
        run_ = 0;
    }
    if (depth_++ != 0) return true;
    if (std::exchange(holder_, me.id) != me.id) run_ = 0;
    run_ += role == Role::starts;
    set_up_ = role == Role::sets_up || (set_up_ && role != Role::starts);
    hold.wire = wire;
    me.belongings.push_front(hold);
    return true;
}

void ClientLine::give_back(const Wire& wire, Role role) {
    if (--depth_ != 0) return;
    hold.unlink();
    if (!wire.mid_reply || role == Role::ends) {
        reader_ = 0;
        unlink();
    } else if (reader_ == 0 && role != Role::frees) {
        reader_ = holder_;
        active_scheduler->current->belongings.push_back(*this);
    }
    move_on();
}

// Wakes the first that can go on, or ends the line's life.
void ClientLine::move_on() {
    if (depth_ != 0) return;
    for (Place& place : places) {
        if (place.admitted()) return place.offer();
    }
    if (!places.empty() || reader_ != 0) return;
    if (auto entry = lines.find(subject); entry != lines.end() && entry->second == this) lines.erase(entry);
    delete this;
}

ClientLine* take_turn(const Wire& wire, Role role) {
    forget_abandoned_turns();
    auto entry = lines.find(wire.key);
    ClientLine* line =
        entry != lines.end() ? entry->second : lines.emplace(wire.key, new ClientLine(wire.key)).first->second;
    return line->take(wire, role) ? line : nullptr;
}

void end_turn(ClientLine& line, const Wire& wire, Role role) { line.give_back(wire, role); }

bool must_wait(const Wire& wire, Role role) {
    if (!active_scheduler) return false;
    forget_abandoned_turns();
    auto entry = lines.find(wire.key);
    return entry != lines.end() && !entry->second->admits(active_scheduler->current->id, role);
}

const Wire* wire_in_use() {
    if (!active_scheduler) return nullptr;
    forget_abandoned_turns();
    for (Belonging& belonging : active_scheduler->current->belongings) {
        if (belonging.subject == &turn_tag) return &static_cast<Hold&>(belonging).wire;
    }
    return nullptr;
}

}  // namespace weft
