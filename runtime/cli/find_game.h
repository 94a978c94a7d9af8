#pragma once

#include "runtime/game/open_game.h"
#include "runtime/table/search.h"

namespace fg {

/// Opens the game as a program does: with the table that --table names, or else by the search.
inline OpenGame find_game(const Game& game, const std::optional<std::string>& table_path,
                          Choice choice = Choice::furthest) {
  return open_game(game, table_path ? open_table(*table_path)
                                    : find_table(game, program_search(built_in_tables()), choice));
}

}  // namespace fg
