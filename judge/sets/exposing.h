#pragma once

#include "judge/sets/batch.h"

namespace fg {

/// Legal games such that, if one wrong Grundy value changes the answer to any legal game, it changes the
/// answer to one of these.
Batch exposing_games(const HeapOracle& oracle);

}  // namespace fg
