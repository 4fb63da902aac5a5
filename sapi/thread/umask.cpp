// The system tells the umask only by changing it, which other threads would see. So the linker sends changes here.

#include <sys/stat.h>

#include <atomic>
#include <mutex>

#include "Zend/async/component.h"
#include "sapi/thread/hooks.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap fixes these names
extern "C" mode_t __real_umask(mode_t mask);

namespace {

constexpr mode_t permissions = S_IRWXU | S_IRWXG | S_IRWXO;

std::mutex changing;
std::atomic<mode_t> current{0};

void start_module(int /*module_number*/) {
    current = __real_umask(permissions);
    __real_umask(current);
}

const weft::Component component(weft::Layer::sapi, {.start_module = start_module});

}  // namespace

extern "C" mode_t __wrap_umask(mode_t mask) {
    const std::lock_guard lock(changing);
    current = mask & permissions;
    return __real_umask(mask);
}
// NOLINTEND(bugprone-reserved-identifier)

mode_t weft_umask() { return current; }
