#pragma once

// The PHP request in which a thread runs its work.

#include <string>

#include "Zend/async/core/ref.h"
#include "sapi/thread/environment.h"
#include "sapi/thread/host.h"
#include "sapi/thread/ini.h"
#include "sapi/thread/superglobals.h"

namespace weft {

// What a thread's request starts from: a copy of its spawner's state.
struct Settings {
    static Settings capture();

    Ref<Superglobals> superglobals;
    Ref<Environment> environment;
    IniValues ini;
    std::string directory;
    std::string locale;
    // Each is empty unless the spawner chose one.
    std::string character_locale;
    std::string time_zone;
};

// Both arguments must outlive the request. Even after a failure, end_thread_request() must follow.
bool start_thread_request(const Settings& settings, Console& console);

// Runs shutdown functions and destructors, and leaves nothing for the next request to find.
void end_thread_request();

}  // namespace weft
