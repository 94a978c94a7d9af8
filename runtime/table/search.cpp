#include "runtime/table/search.h"

#include <sys/auxv.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "base/error.h"

namespace fg {
namespace {

std::string share_above(std::string_view path, int levels) {
  for (int level = 0; level < levels; ++level) path = path.substr(0, path.rfind('/'));
  return concat(path, "/share/foregone");
}

// For a sandbox or a chroot that has no /proc.
const char* path_as_started() {
  return reinterpret_cast<const char*>(::getauxval(AT_EXECFN));  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

std::vector<std::string> table_folders() {
  std::vector<std::string> folders;
  const char* setting = std::getenv("FOREGONE_TABLES");
  for (std::string_view rest = setting != nullptr ? setting : ""; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    if (!folder.empty()) folders.emplace_back(folder);
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
  }
  std::array<char, PATH_MAX> executable{};  // the kernel gives its real path
  if (::readlink("/proc/self/exe", executable.data(), executable.size() - 1) > 0) {
    folders.push_back(share_above(executable.data(), 2));
  } else if (std::string folder = share_folder(path_as_started(), 2); !folder.empty()) {
    folders.push_back(std::move(folder));
  }
  return folders;
}

std::string share_folder(const char* file, int levels) {
  std::array<char, PATH_MAX> path{};
  return ::realpath(file, path.data()) != nullptr ? share_above(path.data(), levels) : "";
}

std::string find_table(const Game& game, const std::vector<std::string>& folders) {
  const std::vector<std::string> names = table_names(game);
  std::string tried;
  for (const std::string& folder : folders) {
    for (const std::string& name : names) {
      std::string path = concat(folder, '/', name);
      if (::access(path.c_str(), F_OK) == 0) return path;
      tried += concat("\n  ", path);
    }
  }
  fail(Fault::missing_table, "no table for ", game.name, ". Build one with\n  foregone-gen build ", game.name,
       "\nthen pass '--table ", names[0], "', or name its folder in FOREGONE_TABLES. Looked for:", tried);
}

}  // namespace fg
