#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "Zend/async/core/clock.h"
#include "Zend/async/scheduler/completable.h"

struct inotify_event;

namespace weft {

// Changes to a file or under a directory. They wait in the kernel's queue until someone asks for the next.
class FileSystemWatcher final : public Awaitable {
public:
    struct Options {
        bool recursive = false;
        bool coalesce = true;
        // Above zero, a burst of changes becomes one, once it has been quiet for this long.
        Nanoseconds quiet = 0;
        // Or once it has gone on for this long.
        Nanoseconds longest_burst = 0;
        // In lower case, each with its dot. Empty means every file.
        std::vector<std::string> extensions;
    };

    struct Change {
        // Empty if it stands for several.
        std::string name;
        bool renamed = false;
        bool changed = false;
    };

    ~FileSystemWatcher() override;

    // Throws if the path cannot be watched.
    void open(const char* path, Options options);
    bool opened() const { return !path_.empty(); }
    // Changes made so far can still be taken.
    void close();
    bool closed() const { return inotify_ < 0; }
    const std::string& path() const { return path_; }

    // Waits for a change. There is none after the last, or with an exception pending.
    std::optional<Change> next();

private:
    bool watch(const std::string& directory, bool report_contents);
    void unwatch(const std::string& directory);
    void collect();
    void take_in(const inotify_event& event);
    void record(Change change);
    Nanoseconds due() const;

    std::string path_;
    // The real path of the directory, with its last slash.
    std::string root_;
    // A file is watched through its directory, because editors save by replacing it.
    std::string only_file_;
    Options options_;
    int inotify_ = -1;
    // Relative to the root, each with its last slash.
    std::map<int, std::string> directories_;
    std::deque<Change> changes_;
    std::map<std::string, Change*> pending_by_name_;
    Nanoseconds burst_start_ = 0;
    Nanoseconds burst_end_ = 0;
    // Why a new directory could not be watched.
    int failure_ = 0;
};

}  // namespace weft
