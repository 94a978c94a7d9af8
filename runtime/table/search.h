// Finding a game's table on disk.
#pragma once

#include <string>
#include <vector>

#include "tables/game.h"

namespace fg {

/// The folders of FOREGONE_TABLES, then ../share/foregone from the real path of the executable.
std::vector<std::string> table_folders();

/// Those, then share/foregone in the shared library's own install.
std::vector<std::string> library_table_folders();

/// The path of the game's table in the first folder that has it. Failing, says where it looked.
std::string find_table(const Game& game, const std::vector<std::string>& folders);

}  // namespace fg
