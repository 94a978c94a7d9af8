#include "os/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <optional>

#include "os/error.h"
#include "os/file.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

fs::path resolve(const std::string& path) {
  std::error_code ignored;  // a path that cannot be examined fails when it is opened, with a better message
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) return path;
  if (!fs::is_regular_file(status)) {
    fail(Fault::system, "cannot write ", path, ": it is ",
         fs::is_directory(status) ? "a folder" : "not a regular file");
  }
  return fs::is_symlink(path) ? fs::canonical(path) : fs::path(path);
}

// Locked against other writers of the same file, and removed unless it was renamed.
class PartialFile {
 public:
  explicit PartialFile(const std::string& path)
      : target_(resolve(path)), path_(target_.string() + ".partial") {
    // While we wait for the lock, its holder renames or removes the file. Then we need a new one.
    do {
      file_.emplace(path_, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK);
      if (::flock(file_->descriptor(), LOCK_EX) != 0) fail_errno("lock", path_);
    } while (!is_still_there());
  }
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;

  ~PartialFile() {
    if (is_still_there()) ::unlink(path_.c_str());
  }

  void commit(std::string_view bytes) const {
    const std::string target = target_.string();
    if (::ftruncate(file_->descriptor(), 0) != 0) fail_errno("write", target);
    write_all(file_->descriptor(), bytes, target);
    if (::fsync(file_->descriptor()) != 0 || ::rename(path_.c_str(), target.c_str()) != 0) {
      fail_errno("write", target);
    }
    // The new file is in place. If its folder cannot be synced, a power cut may bring back the old one.
    const int folder = ::open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
  }

 private:
  bool is_still_there() const {
    struct stat ours {};
    struct stat named {};
    return ::fstat(file_->descriptor(), &ours) == 0 && ::stat(path_.c_str(), &named) == 0 &&
           ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
  }

  fs::path target_;
  std::string path_;
  std::optional<File> file_;
};

}  // namespace

void replace_file(const std::string& path, std::string_view bytes) { PartialFile(path).commit(bytes); }

void require_replaceable(const std::string& path) { const PartialFile trial(path); }

}  // namespace fg
