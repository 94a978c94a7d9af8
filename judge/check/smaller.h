// Legal inputs that are smaller than a given one, for shrinking to try. The best come first.
#pragma once

#include "judge/sets/batch.h"

namespace fg {

/// Changes to every game at once. TwoFour's games can lose a pile only together.
std::vector<Batch> smaller_batches(const Problem& problem, const Batch& batch);

/// Games that can take this one's place in a file: fewer heaps, shorter or more level ones, or sorted.
Batch smaller_games(const Problem& problem, const ContestGame& larger);

/// Every short game of one or two heaps that has fewer than this one, or as many and less length. None for
/// TwoFour, where the earlier files held the smaller openings.
Batch smallest_games(const Problem& problem, const ContestGame& larger);

}  // namespace fg
