#include "os/atomic_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <tuple>

#include "base/checksum.h"
#include "os/error.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;

// Follows links, even to a file that does not exist yet. A loop of them fails in stat().
std::string resolve(const std::string& name) {
  struct stat status {};
  if (::stat(name.c_str(), &status) != 0) {
    if (errno != ENOENT) fail_errno("write", name);
  } else if (!S_ISREG(status.st_mode)) {
    fail(Fault::system, "cannot write ", name, ": it is ",
         S_ISDIR(status.st_mode) ? "a folder" : "not a regular file");
  }
  fs::path path = name;
  for (std::error_code ignored; fs::is_symlink(path, ignored);) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

std::string partial_name(const fs::path& target) {
  return target.parent_path() /
         concat(".foregone-", hex_digits(checksum(target.filename().string())), ".partial");
}

}  // namespace

Replacement::Replacement(std::string path)
    : name_(std::move(path)), target_(resolve(name_)), partial_(partial_name(target_)) {
  while (!create_and_lock()) {
  }
  struct stat old {};
  if (::stat(target_.c_str(), &old) != 0) return;
  // Either may be refused, by a file system without owners or for want of privilege.
  std::ignore = ::fchown(file_->descriptor(), old.st_uid, old.st_gid);
  ::fchmod(file_->descriptor(), old.st_mode & ACCESSPERMS);
}

Replacement::~Replacement() {
  if (is_still_there()) ::unlink(partial_.c_str());
}

// While we wait for the lock, its holder renames or removes the file. Then we need a new one.
bool Replacement::create_and_lock() {
  int descriptor = ::open(partial_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, kNewFileMode);
  const bool is_anothers = descriptor < 0 && errno == EEXIST;
  if (is_anothers) descriptor = ::open(partial_.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0 && is_anothers && errno == ENOENT) return false;
  if (descriptor < 0) fail_errno("write", name_);
  file_.emplace(descriptor);
  if (::flock(descriptor, LOCK_EX) != 0) fail_errno("lock", name_);
  if (!is_still_there()) return false;
  if (is_anothers && ::unlink(partial_.c_str()) != 0) fail_errno("write", name_);
  return !is_anothers;
}

bool Replacement::is_still_there() const {
  struct stat ours {};
  struct stat named {};
  return ::fstat(file_->descriptor(), &ours) == 0 && ::stat(partial_.c_str(), &named) == 0 &&
         ours.st_dev == named.st_dev && ours.st_ino == named.st_ino;
}

void Replacement::write_at(uint64_t offset, std::string_view bytes) const {
  seek(file_->descriptor(), offset, name_);
  write_all(file_->descriptor(), bytes, name_);
}

void Replacement::commit() const {
  if (::fsync(file_->descriptor()) != 0 || ::rename(partial_.c_str(), target_.c_str()) != 0) {
    fail_errno("write", name_);
  }
  // The new file is in place. If its folder cannot be synced, a power cut may bring back the old one.
  const File folder(::open((fs::path(target_).parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
  ::fsync(folder.descriptor());
}

void replace_file(const std::string& path, std::string_view bytes) {
  const Replacement file(path);
  file.write_at(0, bytes);
  file.commit();
}

void require_replaceable(const std::string& path) { const Replacement trial(path); }

}  // namespace fg
