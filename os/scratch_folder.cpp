#include "os/scratch_folder.h"

#include <fcntl.h>

#include <cstdlib>
#include <filesystem>

#include "os/environment.h"
#include "os/error.h"
#include "os/file.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

// A program may have left folders that even their owner cannot enter or empty. Links are not followed.
void unlock(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) unlock(*entry);
}

}  // namespace

ScratchFolder::ScratchFolder() {
  const fs::path parent = setting("TMPDIR").empty() ? "/tmp" : setting("TMPDIR");
  path_ = fs::absolute(parent / "foregone-XXXXXX");
  if (::mkdtemp(path_.data()) == nullptr) fail_errno("make a scratch folder in", parent.native());
}

ScratchFolder::~ScratchFolder() {
  unlock(path_);
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void write_plain_file(const std::string& path, std::string_view bytes) {
  const File file(path, O_WRONLY | O_CREAT | O_TRUNC);
  write_all(file.descriptor(), bytes, path);
}

}  // namespace fg
