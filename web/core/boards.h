// A position as JSON that is ready to be drawn. web/src/core/types.ts describes it. Whatever can pass 2^53,
// or has a twin in the other game that can, is written as text.
#pragma once

#include "base/json.h"
#include "runtime/game/position.h"

namespace fg {

/// A position knows only its mover and her opponent. The page tells the players apart all through a game.
enum class Seat { nobody, first, second };

constexpr Seat other(Seat seat) { return seat == Seat::first ? Seat::second : Seat::first; }

constexpr Seat winner(Outcome outcome, Seat player) {
  return outcome == Outcome::tie ? Seat::nobody : outcome == Outcome::win ? player : other(player);
}

/// Each pile, or each kind of pile if there are too many to draw, with the moves between them.
void add_piles(JsonObject& json, const TwoFourBoard& board, Seat mover, bool with_moves);

/// Each heap that has a move, or each length if there are too many to draw, with up to `listed` of its moves.
/// Of the others, only the lengths.
void add_heaps(JsonObject& json, const HeapBoard& board, uint64_t listed);

}  // namespace fg
