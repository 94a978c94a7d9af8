// A game against the table.
#pragma once

#include "base/file.h"
#include "runtime/play/board.h"

namespace fg {

/// Plays until the game is over, the player quits or the commands end.
void play(std::unique_ptr<const Board> board, bool you_start, Source& commands, Output& out, Paint paint);

}  // namespace fg
