// Finding and proving TwoFour's threshold. docs/solving.md has the proof in full.
//
// A move lowers a count by at most one. So a state and its fold at threshold T + 1 have the same moves, into
// the same T-classes. If the residual is constant on each T-class among all the states up to the size of
// those folds, then by induction over the moves it is constant on each T-class at every size.
#pragma once

#include <functional>
#include <optional>

#include "tables/twofour/rules.h"

namespace fg {

using Residuals = std::function<int(const State&)>;

/// The least threshold that the residuals of all states up to `max_piles` prove.
std::optional<int64_t> prove_threshold(const Residuals& residual, int64_t max_piles);

}  // namespace fg
