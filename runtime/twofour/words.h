// TwoFour's piles and results, as users read and write them.
#pragma once

#include <cstdlib>

#include "base/outcome.h"
#include "base/text.h"
#include "tables/twofour/rules.h"

namespace fg {

constexpr const char* pile_word(Pile pile) {
  return std::array{"0", "1", "3", "4", "2m", "2o"}[static_cast<size_t>(pile)];
}

/// The sizes of the piles, from the smallest.
inline std::vector<uint64_t> pile_sizes(State state) {
  std::vector<uint64_t> sizes;
  for (const Pile pile : kPiles) {
    sizes.insert(sizes.end(), static_cast<size_t>(state[pile]), static_cast<uint64_t>(balls(pile)));
  }
  return sizes;
}

/// "win by 3", "loss by 1" or "tie".
inline std::string describe_margin(int64_t margin) {
  return margin == 0 ? "tie" : concat(outcome_word(outcome_of_margin(margin)), " by ", std::abs(margin));
}

}  // namespace fg
