#include "runtime/game/analysis.h"

#include "base/overloaded.h"
#include "runtime/input/positions.h"

namespace fg {

Analysis analyze(const Oracle& oracle, Lexer& lexer) {
  return match(
      oracle,
      [&](const TwoFourOracle& twofour) -> Analysis {
        return analyze(twofour, read_twofour_position(lexer, kLongestLineOfPlay));
      },
      [&](const HeapOracle& heaps) -> Analysis {
        return analyze(heaps, read_distinct_heaps(lexer, heaps.lengths()));
      });
}

}  // namespace fg
