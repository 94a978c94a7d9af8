// Legal inputs that are smaller than a given one, for shrinking to try. The best come first.
#pragma once

#include "judge/sets/batch.h"

namespace fg {

/// Changes to every game at once. TwoFour's games can lose a pile only together.
std::vector<Batch> smaller_batches(const OpenGame& game, const Batch& batch);

/// Games that can take this one's place in a file: fewer heaps, shorter or more level ones, or sorted.
Batch smaller_games(const OpenGame& game, const ContestGame& larger);

/// Every game of one or two heaps that has fewer than this one, or as many and less length. None for TwoFour,
/// where the earlier files held every smaller opening.
Batch smallest_games(const OpenGame& game, const ContestGame& larger);

}  // namespace fg
