#include "Zend/async/thread/family.h"

#include <optional>

#include "Zend/async/thread/child.h"

extern "C" {
#include "main/SAPI.h"
}

namespace weft {
namespace {

// A thread's output or log line, on its way to the web server.
class Text final : public Parcel {
public:
    Text(std::string_view text, std::optional<int> severity) : text_(text), severity_(severity) {}

    void send(Mailbox& root) {
        if (!root.post(*this)) delete this;
    }

private:
    void deliver() override {
        if (severity_) return discard();
        zend_string* text = zend_string_init(text_.data(), text_.size(), false);
        delete this;
        // Bails out if the client has gone.
        php_output_write(ZSTR_VAL(text), ZSTR_LEN(text));
        zend_string_release(text);
    }

    void discard() override {
        if (severity_) sapi_module.log_message(text_.c_str(), *severity_);
        delete this;
    }

    std::string text_;
    std::optional<int> severity_;
};

}  // namespace

Fixture::Fixture(Sort sort) : sort(sort), family_(&this_member().family()) {}

Fixture::~Fixture() {
    auto members = family_->members_.lock();
    unlink();
}

void Fixture::join_family() { family_->members_.lock()->fixtures.push_back(*this); }

void Family::admit(Child& child) {
    add();
    thread_count_.fetch_add(1);
    auto members = members_.lock();
    child.profile.number = ++members->admitted;
    members->children.push_back(child);
}

void Family::dismiss(Child& child) {
    {
        auto members = members_.lock();
        child.unlink();
        // Under the lock, so that a root that finds no child can end without the alarm being on its way.
        if (thread_count_.fetch_sub(1) == 1 && ending()) ceased();
        remove();
    }
}

std::vector<Ref<Child>> Family::children() {
    std::vector<Ref<Child>> all;
    auto members = members_.lock();
    for (Child& child : members->children) all.emplace_back(&child);
    return all;
}

std::vector<Ref<Fixture>> Family::fixtures() {
    std::vector<Ref<Fixture>> all;
    auto members = members_.lock();
    for (Fixture& fixture : members->fixtures) {
        if (fixture.try_retain()) all.push_back(Ref<Fixture>::adopt(&fixture));
    }
    return all;
}

void Family::ceased() {
    if (!alarm_posted_.exchange(true)) root_->post(alarm_);
}

void Family::write(std::string_view text) { (new Text(text, std::nullopt))->send(*root_); }

void Family::log(std::string_view line, int severity) { (new Text(line, severity))->send(*root_); }

}  // namespace weft
