#include "runtime/twofour/oracle.h"

#include <algorithm>

#include "base/error.h"

namespace fg {

void fail_unbalanced(int64_t piles, int64_t excess) {
  fail(Fault::bad_input, "the total is ", counted(2 * piles + excess, "ball"), ", but ",
       counted(piles, "pile"), " must hold ", 2 * piles);
}

int TwoFourOracle::folded(const State& state) const {
  if (!content_.threshold) {
    fail_too_small(table_, concat("a game of ", counted(state.piles(), "pile")),
                   static_cast<uint64_t>(content_.max_piles), "threshold",
                   static_cast<uint64_t>(std::max(kDefaultTablePiles, content_.max_piles + 1)));
  }
  return stored(fold(state, *content_.threshold));
}

std::vector<RatedKind> TwoFourOracle::moves(const State& state) const {
  std::vector<RatedKind> moves;
  moves.reserve(kMoveKinds.size());
  for (const MoveKind move : kMoveKinds) {
    if (!is_legal(state, move)) continue;
    const int64_t result = -margin(successor(state, move));
    const auto is_worse = [result](const RatedKind& other) { return other.margin < result; };
    moves.insert(std::find_if(moves.begin(), moves.end(), is_worse), {move, result});
  }
  return moves;
}

}  // namespace fg
