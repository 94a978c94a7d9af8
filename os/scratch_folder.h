#pragma once

#include <string>

namespace fg {

/// A new, private folder under TMPDIR or /tmp. It is removed on destruction, with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// An absolute path.
  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

/// Makes or overwrites a file. Unlike replace_file(), it does not wait for the disk.
void write_plain_file(const std::string& path, std::string_view bytes);

}  // namespace fg
