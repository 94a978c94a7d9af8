// Folding a TwoFour state of any size into a small one of the same class. docs/solving.md has the proof.
#pragma once

#include <algorithm>

#include "tables/twofour/rules.h"

namespace fg {

/// A count below the threshold stands for itself; from there on only its parity matters.
constexpr int64_t count_class(int64_t count, int64_t threshold) {
  return count < threshold ? count : threshold + (count - threshold) % 2;
}

/// Removes an even number of copies of each balanced group of piles, {0,4}, {1,3}, {0,3,3} and {1,1,4}, and
/// of each player's twos, as far as the counts stay at or above the threshold.
constexpr State fold(State state, int64_t threshold) {
  // One copy of a group is a pile of the first kind and `share` piles of the second.
  const auto remove = [threshold](int64_t& first, int64_t& second, int64_t share) {
    const int64_t spare = std::min(first - threshold, (second - threshold) / share);
    const int64_t copies = std::max<int64_t>(0, spare) & ~int64_t{1};
    first -= copies;
    second -= share * copies;
  };
  remove(state.zeros, state.fours, 1);
  remove(state.ones, state.threes, 1);
  remove(state.zeros, state.threes, 2);
  remove(state.fours, state.ones, 2);
  state.mine = count_class(state.mine, threshold);
  state.theirs = count_class(state.theirs, threshold);
  return state;
}

/// The most piles that a fold at this threshold has.
constexpr int64_t fold_reach(int64_t threshold) { return std::max(7 * threshold + 7, 6 * threshold + 9); }

/// The piles to which a table must go to prove this threshold.
constexpr int64_t piles_to_prove(int64_t threshold) { return fold_reach(threshold + 1); }

}  // namespace fg
