#include "Zend/async/core/cgroup.h"

#include <algorithm>
#include <climits>
#include <fstream>

namespace weft {
namespace {

// An unlimited quota reads "max" in version 2 and "-1" in version 1.
unsigned quota_in(const std::string& folder) {
    long quota = 0;
    long period = 0;
    if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
        std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
        std::ifstream(folder + "/cpu.cfs_period_us") >> period;
    }
    return quota > 0 && period > 0 ? static_cast<unsigned>((quota + period - 1) / period) : UINT_MAX;
}

}  // namespace

unsigned cgroup_core_limit(const std::string& membership_file, const std::string& mount_point) {
    unsigned limit = UINT_MAX;
    std::ifstream memberships(membership_file);
    std::string hierarchy;
    std::string controllers;
    std::string path;
    while (getline(memberships, hierarchy, ':') && getline(memberships, controllers, ':') &&
           getline(memberships, path)) {
        bool unified = controllers.empty();
        if (!unified && ("," + controllers + ",").find(",cpu,") == std::string::npos) continue;
        std::string root = unified ? mount_point : mount_point + "/cpu";
        // In a container the mount point is the group itself, whatever the path says.
        limit = std::min(limit, quota_in(root));
        for (size_t end = path.size(); end > 1 && end != std::string::npos; end = path.rfind('/', end - 1)) {
            limit = std::min(limit, quota_in(root + path.substr(0, end)));
        }
    }
    return limit;
}

}  // namespace weft
