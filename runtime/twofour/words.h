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

/// The sizes of the piles, one digit each, from the smallest.
inline std::string pile_digits(State state) {
  std::string digits;
  for (const Pile pile : kPiles) {
    digits.append(static_cast<size_t>(state[pile]), static_cast<char>('0' + balls(pile)));
  }
  return digits;
}

/// "win by 3", "loss by 1" or "tie".
inline std::string describe_margin(int64_t margin) {
  return margin == 0 ? "tie" : concat(outcome_word(outcome_of_margin(margin)), " by ", std::abs(margin));
}

}  // namespace fg
