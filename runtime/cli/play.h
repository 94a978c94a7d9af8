// A game against the table.
#pragma once

#include "runtime/cli/drawing.h"

namespace fg {

struct PlayOptions {
  bool you_start = true;
  bool at_terminal = false;  // then a game that was not won waits for an undo before it ends
  Paint paint = {};
};

/// Plays until the game is over, the player quits or the commands end.
void play(const Position& start, Source& commands, Output& out, const PlayOptions& options);

}  // namespace fg
