#include "Zend/async/component.h"

#include <algorithm>
#include <vector>

namespace weft {
namespace {

struct Entry {
    Layer layer;
    Component::Steps steps;
};

std::vector<Entry>& components() {
    static std::vector<Entry> by_layer;
    return by_layer;
}

}  // namespace

Component::Component(Layer layer, Steps steps) noexcept {
    auto& all = components();
    all.insert(std::find_if(all.begin(), all.end(), [&](const Entry& entry) { return entry.layer > layer; }),
               {layer, steps});
}

void Component::start_module(int module_number) {
    for (const Entry& entry : components()) {
        if (entry.steps.start_module) entry.steps.start_module(module_number);
    }
}

void Component::run_forwards(void (*Steps::*step)()) {
    for (const Entry& entry : components()) {
        if (entry.steps.*step) (entry.steps.*step)();
    }
}

void Component::run_backwards(void (*Steps::*step)()) {
    for (auto entry = components().rbegin(); entry != components().rend(); ++entry) {
        if (entry->steps.*step) (entry->steps.*step)();
    }
}

}  // namespace weft
