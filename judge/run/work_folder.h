// The folder in which a program runs.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include "os/scratch_folder.h"

namespace fg {

/// A scratch folder that looks like another folder, so that every relative path means what it does there, but
/// in which a program can write without changing the other.
///
/// Small files are copies, and subfolders are made anew, nearest first, within a budget. All else is a
/// symbolic link to the original: executables (TMPDIR may forbid running them), and whatever is in the
/// folders above.
class WorkFolder {
 public:
  /// With no original, the folder is empty. The original's files with these names are left out.
  WorkFolder(const std::filesystem::path& original, const std::set<std::string>& left_out);

  const std::filesystem::path& path() const { return path_; }

  /// Undoes what a program did in the folder. Returns the files that it wrote, other than executables.
  std::vector<std::string> reset();

 private:
  struct Entry {
    std::filesystem::file_type type;
    std::filesystem::file_time_type modified = {};  // of a copy

    bool operator==(const Entry&) const = default;
  };

  void plan(const std::set<std::string>& left_out);
  void remove_changed(const std::filesystem::path& name, std::vector<std::string>& written,
                      std::set<std::filesystem::path>& intact) const;
  void make(const std::filesystem::path& name, Entry& entry) const;

  ScratchFolder scratch_;
  std::filesystem::path original_, path_;
  std::map<std::filesystem::path, Entry> entries_;  // by relative path, so a folder comes before its content
};

}  // namespace fg
