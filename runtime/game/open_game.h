// A game of any kind, ready to be asked.
#pragma once

#include <variant>

#include "runtime/heap/oracle.h"
#include "runtime/twofour/oracle.h"

namespace fg {

using Oracle = std::variant<TwoFourOracle, HeapOracle>;

struct OpenGame {
  Game game;
  std::shared_ptr<const Table> table;
  Oracle oracle;
};

/// Fails if the table is another game's.
OpenGame open_game(Game game, std::shared_ptr<const Table> table);

}  // namespace fg
