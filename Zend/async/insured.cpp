#include "Zend/async/insured.h"

#include "Zend/async/component.h"

namespace weft {
namespace {

thread_local List<Insurance> insurances;

void after_request() {
    while (Insurance* insurance = insurances.pop()) delete insurance;
}

const Component component(Layer::errors, {.after_request = after_request});

}  // namespace

Insurance::Insurance() { insurances.push_front(*this); }

}  // namespace weft
