// The games, by the names that users give them.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tables/heap/names.h"

namespace fg {

struct TwoFour {};

struct Game {
  std::string name;  // as given, but with a digit before the point, so that its table is no hidden file
  std::string code;  // "twofour", "0.77": games with the same code share a table
  std::variant<TwoFour, HeapGame> kind;
};

/// Reads a name or a code, or fails with a usage error.
Game parse_game(std::string_view name);

/// The game that has this code, under its classic name if it has one.
Game game_with_code(std::string_view code);

/// "twofour, logging, kayles, ...": every game that has a name.
std::string game_names();

/// "twofour", "logging (4.4)" or "0.16".
std::string describe(const Game& game);

/// Whether parse_game() would take it.
bool is_game(std::string_view name);

/// The usual file names of the game's table. `build` writes the first.
std::vector<std::string> table_names(const Game& game);

/// The other names that `build` writes for it: those of its code with more or fewer final zeros.
std::vector<std::string> padded_table_names(const Game& game);

}  // namespace fg
