#pragma once

#include "runtime/cli/arguments.h"
#include "runtime/game/open_game.h"
#include "runtime/table/search.h"

namespace fg {

/// Opens GAME with the table that --table names, or else by the search.
inline OpenGame find_game(const Arguments& arguments, Choice choice = Choice::furthest) {
  const Game game = parse_game(arguments.game);
  const auto path = arguments.value(kTableOption.name);
  return open_game(game,
                   path ? open_table(*path) : find_table(game, program_search(built_in_tables()), choice));
}

}  // namespace fg
