#include <gtest/gtest.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <filesystem>
#include <fstream>
#include <map>

#include "Zend/async/core/cgroup.h"
#include "Zend/async/core/spin.h"
#include "Zend/async/core/stack_pool.h"

namespace weft {
namespace {

unsigned core_limit(const std::string& memberships, std::map<std::string, std::string> files) {
    std::filesystem::path root = testing::TempDir() + "weft-cgroup-" + std::to_string(getpid());
    files["memberships"] = memberships;
    for (const auto& [name, content] : files) {
        create_directories((root / name).parent_path());
        std::ofstream(root / name) << content << '\n';
    }
    unsigned limit = cgroup_core_limit(root / "memberships", root);
    remove_all(root);
    return limit;
}

TEST(Cgroup, NoQuotaIsNoLimit) {
    EXPECT_EQ(cgroup_core_limit("/nonexistent", "/nonexistent"), UINT_MAX);
    EXPECT_EQ(core_limit("0::/app", {{"app/cpu.max", "max 100000"}}), UINT_MAX);
    EXPECT_EQ(core_limit("3:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1"}, {"cpu/cpu.cfs_period_us", "100000"}}), UINT_MAX);
}

TEST(Cgroup, RoundsUpToWholeCores) {
    EXPECT_EQ(core_limit("0::/app", {{"app/cpu.max", "10000 100000"}}), 1U);
    EXPECT_EQ(core_limit("0::/app", {{"app/cpu.max", "200000 100000"}}), 2U);
    EXPECT_EQ(core_limit("0::/app", {{"app/cpu.max", "250000 100000"}}), 3U);
}

TEST(Cgroup, TakesTheTightestAncestor) {
    EXPECT_EQ(core_limit("0::/a/b/c", {{"a/cpu.max", "8 1"}, {"a/b/cpu.max", "2 1"}, {"a/b/c/cpu.max", "4 1"}}), 2U);
}

TEST(Cgroup, AContainerSeesItsOwnGroupAtTheMountPoint) {
    EXPECT_EQ(core_limit("0::/docker/abc", {{"cpu.max", "3 1"}}), 3U);
}

TEST(Cgroup, ReadsTheCpuControllerOfVersionOne) {
    EXPECT_EQ(core_limit("5:cpuset:/other\n4:cpu,cpuacct:/app", {{"cpu/other/cpu.max", "1 1"},
                                                                 {"cpu/app/cpu.cfs_quota_us", "400000"},
                                                                 {"cpu/app/cpu.cfs_period_us", "100000"}}),
              4U);
}

TEST(AvailableParallelism, FollowsTheAffinityMask) {
    cpu_set_t before;
    cpu_set_t one{};
    ASSERT_EQ(sched_getaffinity(0, sizeof before, &before), 0);
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof one, &one), 0);
    EXPECT_EQ(available_parallelism(), 1U);
    sched_setaffinity(0, sizeof before, &before);
}

// The kernel reports a bad address where the program itself would fault.
bool readable(const std::byte* address) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    bool copied = write(ends[1], address, 1) == 1;
    for (int end : ends) close(end);
    return copied;
}

TEST(StackPool, StacksAreSeparateAndEachHasAGuardBelow) {
    StackPool pool;
    std::array<StackPool::Stack, 20> stacks;
    for (size_t i = 0; i < stacks.size(); i++) {
        StackPool::Stack stack = stacks.at(i) = pool.take();
        ASSERT_GT(stack.size(), StackPool::stack_size * 9 / 10);
        stack.front() = stack.back() = static_cast<std::byte>(i);
    }
    for (size_t i = 0; i < stacks.size(); i++) {
        EXPECT_EQ(static_cast<size_t>(stacks.at(i).front()), i);
        EXPECT_EQ(static_cast<size_t>(stacks.at(i).back()), i);
        EXPECT_TRUE(readable(stacks.at(i).data()));
        EXPECT_FALSE(readable(stacks.at(i).data() - 1));
    }
}

TEST(StackPool, AStackGivenBackIsReusedWithoutItsPages) {
    StackPool pool;
    StackPool::Stack stack = pool.take();
    stack.back() = std::byte{1};
    pool.give_back(stack);
    EXPECT_EQ(pool.take().data(), stack.data());
    EXPECT_EQ(stack.back(), std::byte{0});
}

TEST(StackPool, ResetKeepsOnlyTheFirstStack) {
    StackPool pool;
    pool.reset();
    StackPool::Stack first = pool.take();
    StackPool::Stack second = pool.take();
    pool.reset();
    EXPECT_FALSE(readable(second.data()));
    EXPECT_EQ(pool.take().data(), first.data());
    EXPECT_NE(pool.take().data(), first.data());
    EXPECT_FALSE(readable(first.data() - 1));
}

TEST(StackPool, IsEmptyHandedOnlyWhileTheSystemRefuses) {
    StackPool pool;
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    rlimit nothing{0, before.rlim_max};
    setrlimit(RLIMIT_AS, &nothing);
    bool refused = pool.take().empty();
    setrlimit(RLIMIT_AS, &before);
    EXPECT_TRUE(refused);
    EXPECT_FALSE(pool.take().empty());
}

}  // namespace
}  // namespace weft
