#include "judge/run/work_folder.h"

#include <algorithm>
#include <queue>

#include "base/error.h"

namespace fg {
namespace {

namespace fs = std::filesystem;

// Every entry is looked at after every run, and shrinking makes hundreds of runs.
constexpr size_t kMaxMirroredEntries = 1000;
constexpr uintmax_t kMaxCopiedFileBytes = uintmax_t{1} << 20;
constexpr uintmax_t kMaxCopiedBytes = uintmax_t{16} << 20;

// In order. A folder that cannot be read has none.
std::vector<fs::path> names_in(const fs::path& folder) {
  std::vector<fs::path> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    names.push_back(entry->path().filename());
  }
  std::ranges::sort(names);
  return names;
}

bool is_data_file(const fs::file_status& status) {
  return fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) == fs::perms::none;
}

}  // namespace

WorkFolder::WorkFolder(const fs::path& original, const std::set<std::string>& left_out)
    : original_(original), path_(scratch_.path()) {
  entries_[""] = {fs::file_type::directory};
  if (!original.empty()) plan(left_out);

  // The original's whole path is repeated under the scratch folder, so that `../lib` is found too.
  for (fs::path above = original.root_path(); const fs::path& step : original.relative_path()) {
    for (const fs::path& name : names_in(above)) {
      if (name != step) fs::create_symlink(above / name, path_ / name);
    }
    above /= step;
    fs::create_directory(path_ /= step);
  }
  reset();
}

void WorkFolder::plan(const std::set<std::string>& left_out) {
  uintmax_t copied_bytes = 0;
  for (std::queue<fs::path> folders({""}); !folders.empty(); folders.pop()) {
    const fs::path folder = folders.front();
    const std::vector<fs::path> names = names_in(original_ / folder);
    if (!folder.empty() && entries_.size() + names.size() > kMaxMirroredEntries) continue;
    entries_[folder] = {fs::file_type::directory};
    for (const fs::path& each : names) {
      const fs::path name = folder / each;
      const fs::path path = original_ / name;
      if (left_out.contains(name) || path == scratch_.path()) continue;
      std::error_code error;
      const fs::file_status status = fs::symlink_status(path, error);
      const uintmax_t bytes = is_data_file(status) ? fs::file_size(path, error) : UINTMAX_MAX;
      if (bytes <= std::min(kMaxCopiedFileBytes, kMaxCopiedBytes - copied_bytes)) {
        entries_[name] = {fs::file_type::regular, fs::last_write_time(path, error)};
        copied_bytes += bytes;
      } else {
        entries_[name] = {fs::file_type::symlink};
        if (fs::is_directory(status)) folders.push(name);
      }
    }
  }
}

std::vector<std::string> WorkFolder::reset() {
  std::vector<std::string> written;
  std::set<fs::path> intact;
  remove_changed("", written, intact);
  for (auto& [name, entry] : entries_) {
    if (!intact.contains(name)) make(name, entry);
  }
  return written;
}

void WorkFolder::remove_changed(const fs::path& name, std::vector<std::string>& written,
                                std::set<fs::path>& intact) const {
  const fs::path path = name.empty() ? path_ : path_ / name;
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  Entry found{status.type()};
  if (fs::is_regular_file(status)) found.modified = fs::last_write_time(path, error);
  const bool is_locked =
      fs::is_directory(status) && (status.permissions() & fs::perms::owner_all) != fs::perms::owner_all;

  const auto planned = entries_.find(name);
  if (planned == entries_.end() || planned->second != found || is_locked) {
    if (is_data_file(status)) written.push_back(name);
    return remove_tree(path);
  }
  intact.insert(name);
  if (!fs::is_directory(status)) return;
  for (const fs::path& each : names_in(path)) remove_changed(name / each, written, intact);
}

void WorkFolder::make(const fs::path& name, Entry& entry) const {
  const fs::path path = path_ / name;
  std::error_code error;
  if (entry.type == fs::file_type::directory) {
    fs::create_directory(path, error);
  } else if (entry.type == fs::file_type::symlink) {
    fs::create_symlink(original_ / name, path, error);
  } else if (fs::copy_file(original_ / name, path, error)) {
    fs::last_write_time(path, entry.modified, error);
    entry.modified = fs::last_write_time(path, error);  // this file system may keep fewer digits
  }
  // The program could not have read such an original either.
  if (error == std::errc::no_such_file_or_directory || error == std::errc::permission_denied) return;
  if (error) fail(Fault::system, "cannot write ", path.native(), ": ", error.message());
}

}  // namespace fg
