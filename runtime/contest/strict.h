#pragma once

#include "runtime/game/open_game.h"
#include "runtime/input/source.h"

namespace fg {

/// Answers a batch, and enforces the contest's limits and exact layout.
void solve_strictly(const Oracle& oracle, Source& source, Output& out);

}  // namespace fg
