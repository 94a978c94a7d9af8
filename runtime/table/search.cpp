#include "runtime/table/search.h"

#include <algorithm>

#include "base/error.h"
#include "os/environment.h"

namespace fg {
namespace {

// Adds share/foregone in the folder that is `levels` above the file.
void add_share_folder(std::string_view file, int levels, std::vector<std::string>& folders) {
  if (file.empty()) return;
  for (int level = 0; level < levels; ++level) file = file.substr(0, file.rfind('/'));
  const std::string folder = concat(file, "/share/foregone");
  if (std::ranges::find(folders, folder) == folders.end()) folders.push_back(folder);
}

}  // namespace

std::vector<std::string> table_folders() {
  std::vector<std::string> folders;
  for (std::string_view rest = setting("FOREGONE_TABLES"); !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    if (!folder.empty()) folders.emplace_back(folder);
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
  }
  add_share_folder(program_path(), 2, folders);
  return folders;
}

// The library is in lib, or in a folder of lib.
std::vector<std::string> library_table_folders() {
  std::vector<std::string> folders = table_folders();
  for (const int levels : {2, 3}) add_share_folder(library_path(), levels, folders);
  return folders;
}

std::string find_table(const Game& game, const std::vector<std::string>& folders) {
  const std::vector<std::string> names = table_names(game);
  std::string tried;
  for (const std::string& folder : folders) {
    for (const std::string& name : names) {
      std::string path = concat(folder, '/', name);
      if (exists(path)) return path;
      tried += concat("\n  ", path);
    }
  }
  fail(Fault::missing_table, "no table for ", game.name, ". Build one with\n  foregone-gen build ", game.name,
       "\nthen pass '--table ", names[0], "', or name its folder in FOREGONE_TABLES. Looked for:", tried);
}

}  // namespace fg
