// A table in forms that other programs read.
#pragma once

#include "base/output.h"
#include "runtime/game/open_game.h"

namespace fg {

/// Every state, or every heap, in the table's order.
void write_csv(const TwoFourOracle& oracle, Output& out);
void write_csv(const HeapOracle& oracle, Output& out);

/// A map of who wins TwoFour's openings.
void draw(const TwoFourOracle& oracle, Output& out);

/// A plot of a heap game's values, with the periodic part marked. Its size is bounded.
void draw(const HeapOracle& oracle, Output& out);

}  // namespace fg
