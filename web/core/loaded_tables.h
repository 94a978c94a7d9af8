// The tables that the page has at hand: those that ship inside it, and those that it has solved.
#pragma once

#include <map>

#include "runtime/game/open_game.h"

namespace fg {

class LoadedTables {
 public:
  /// Takes a table's header frame, or its complete file, and its decoded content. Of a game's tables, the one
  /// that reaches furthest is kept, so whatever could be answered once can be answered again.
  void add(std::string_view header, std::string decoded);

  /// Null if there is no table of the game.
  std::shared_ptr<const Table> find(const Game& game) const;
  OpenGame open(std::string_view name) const;

 private:
  std::map<std::string, std::shared_ptr<const Table>> tables_;  // by code
};

}  // namespace fg
