#include "Zend/async/io/watcher.h"

#include <dirent.h>
#include <sys/inotify.h>

#include "Zend/async/reactor/descriptors.h"

namespace weft {
namespace {

constexpr uint32_t contents = IN_MODIFY | IN_ATTRIB;
constexpr uint32_t arrivals = IN_CREATE | IN_MOVED_TO;
constexpr uint32_t names = arrivals | IN_DELETE | IN_MOVED_FROM | IN_DELETE_SELF | IN_MOVE_SELF;

bool is_directory(const std::string& path) {
    struct stat status {};
    return lstat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

void throw_cannot_watch(const char* path, int reason) {
    zend_throw_error(nullptr, "Cannot watch \"%s\": %s", path,
                     reason == ENOSPC ? "the limit fs.inotify.max_user_watches is reached" : strerror(reason));
}

bool has_extension(std::string name, const std::vector<std::string>& extensions) {
    zend_str_tolower(name.data(), name.size());
    return std::any_of(extensions.begin(), extensions.end(), [&](const auto& one) { return name.ends_with(one); });
}

}  // namespace

FileSystemWatcher::~FileSystemWatcher() {
    if (!closed()) ::close(inotify_);
}

void FileSystemWatcher::open(const char* path, Options options) {
    char real[MAXPATHLEN];
    if (php_check_open_basedir_ex(path, 0) != 0) return throw_cannot_watch(path, EPERM);
    if (!*path || !VCWD_REALPATH(path, real)) return throw_cannot_watch(path, ENOENT);
    options_ = std::move(options);
    root_ = real;
    if (!is_directory(root_)) {
        only_file_ = root_.substr(root_.rfind('/') + 1);
        root_.erase(root_.rfind('/'));
        options_.recursive = false;
    }
    root_ += '/';
    inotify_ = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (closed() || !watch("", false)) {
        throw_cannot_watch(path, errno);
        return close();
    }
    path_ = path;
}

void FileSystemWatcher::close() {
    if (closed()) return;
    collect();
    ::close(std::exchange(inotify_, -1));
}

// A new directory may have been filled before it is watched, so its contents can be reported as arrivals.
bool FileSystemWatcher::watch(const std::string& directory, bool report_contents) {
    for (std::vector<std::string> left{directory}; !left.empty();) {
        const std::string current = std::move(left.back());
        left.pop_back();
        const int id = inotify_add_watch(inotify_, (root_ + current).c_str(), contents | names | IN_ONLYDIR);
        if (id < 0 && (current.empty() || errno == ENOSPC || errno == ENOMEM)) return false;
        if (id >= 0) directories_[id] = current;
        DIR* listing = id >= 0 && options_.recursive ? opendir((root_ + current).c_str()) : nullptr;
        if (!listing) continue;
        while (const dirent* entry = readdir(listing)) {
            if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0) continue;
            const std::string name = current + entry->d_name;
            if (report_contents) record({.name = name, .renamed = true});
            if (entry->d_type == DT_DIR || (entry->d_type == DT_UNKNOWN && is_directory(root_ + name))) {
                left.push_back(name + '/');
            }
        }
        closedir(listing);
    }
    return true;
}

void FileSystemWatcher::unwatch(const std::string& directory) {
    std::erase_if(directories_, [&](const auto& watched) {
        if (!watched.second.starts_with(directory)) return false;
        inotify_rm_watch(inotify_, watched.first);
        return true;
    });
}

void FileSystemWatcher::collect() {
    alignas(inotify_event) char buffer[4096];
    for (ssize_t size = 0; !closed() && (size = read(inotify_, buffer, sizeof(buffer))) > 0;) {
        for (const char* at = buffer; at < buffer + size;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(at);
            take_in(event);
            at += sizeof(event) + event.len;
        }
    }
}

void FileSystemWatcher::take_in(const inotify_event& event) {
    if (event.mask & IN_Q_OVERFLOW) {
        watch("", false);
        return record({.name = "", .renamed = true, .changed = true});
    }
    const auto directory = directories_.find(event.wd);
    if (directory == directories_.end()) return;
    if (event.mask & IN_IGNORED) return void(directories_.erase(directory));
    // What happens to a subdirectory itself, its parent reports.
    if (event.len == 0 && !directory->second.empty()) return;
    const std::string name = event.len ? directory->second + event.name : "";
    if (!only_file_.empty() && name != only_file_) return;
    record({.name = name, .renamed = (event.mask & names) != 0, .changed = (event.mask & contents) != 0});
    if (!options_.recursive || !(event.mask & IN_ISDIR) || name.empty()) return;
    if (event.mask & IN_MOVED_FROM) unwatch(name + '/');
    if ((event.mask & arrivals) && is_directory(root_ + name) && !watch(name + '/', true)) failure_ = errno;
}

void FileSystemWatcher::record(Change change) {
    if (!options_.extensions.empty() && !change.name.empty() && !has_extension(change.name, options_.extensions))
        return;
    if (options_.quiet > 0) {
        change.name.clear();
        burst_end_ = deadline_after(1, options_.quiet);
        if (changes_.empty()) burst_start_ = now();
    }
    if (options_.coalesce || options_.quiet > 0) {
        Change*& pending = pending_by_name_[change.name];
        if (!pending) pending = &changes_.emplace_back(change);
        pending->renamed |= change.renamed;
        pending->changed |= change.changed;
    } else {
        changes_.push_back(std::move(change));
    }
}

// When the first change may be given out.
Nanoseconds FileSystemWatcher::due() const {
    if (changes_.empty()) return never;
    if (options_.longest_burst == 0) return burst_end_;
    return burst_start_ + std::min(burst_end_ - burst_start_, options_.longest_burst);
}

std::optional<FileSystemWatcher::Change> FileSystemWatcher::next() {
    // Starts the scheduler, since this wait is explicit.
    scheduler();
    for (collect(); !closed() && !failure_ && !has_passed(due()); collect()) {
        if (wait_for_descriptor(inotify_, POLLIN, due()) == Waited::interrupted) return std::nullopt;
    }
    if (failure_) throw_cannot_watch(path_.c_str(), std::exchange(failure_, 0));
    if (EG(exception) || changes_.empty()) return std::nullopt;
    Change change = std::move(changes_.front());
    changes_.pop_front();
    pending_by_name_.erase(change.name);
    return change;
}

}  // namespace weft
