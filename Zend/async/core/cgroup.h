#pragma once

#include <string>

namespace weft {

// The tightest CPU quota on this process's cgroups and their ancestors, in cores rounded up; UINT_MAX if none.
unsigned cgroup_core_limit(const std::string& membership_file, const std::string& mount_point);

}  // namespace weft
