// A contest's game as a value, and how a batch of them is laid out:
//
//   TwoFour:      a line "N G", then G lines of N piles
//   a heap game:  a line "T", then T lines of a count and that many lengths
#pragma once

#include <span>
#include <vector>

#include "base/output.h"
#include "runtime/game/open_game.h"

namespace fg {

enum class Contest { twofour, heaps };

Contest contest_of(const Game& game);

constexpr uint64_t words_in_header(Contest contest) { return contest == Contest::twofour ? 2 : 1; }

/// From the first number of the header, and the first of the game.
constexpr uint64_t words_in_game(Contest contest, uint64_t header_first, uint64_t game_first) {
  return contest == Contest::twofour ? header_first : game_first + 1;
}

/// The balls in each pile, or the length of each heap.
using ContestGame = std::vector<uint64_t>;

/// TwoFour's header takes the number of piles from the first game, as all must have the same.
void write_header(Contest contest, const ContestGame& first, uint64_t games, Output& out);
void write_game(Contest contest, const ContestGame& game, Output& out);

}  // namespace fg
