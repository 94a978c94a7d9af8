#include "runtime/games/twofour_oracle.h"

#include <algorithm>

#include "base/error.h"
#include "tables/contest.h"

namespace fg {

void fail_unbalanced(int64_t piles, int64_t excess) {
  fail(Fault::bad_input, "the total is ", counted(2 * piles + excess, "ball"), ", but ",
       counted(piles, "pile"), " must hold ", 2 * piles);
}

int TwoFourOracle::folded(const State& state) const {
  const auto& repetition = table_.header().repetition;
  if (!repetition) {
    table_.fail_too_small(concat("a game of ", counted(state.piles(), "pile")),
                          static_cast<uint64_t>(std::max(contest::kMostPiles, stored_piles_ + 1)));
  }
  return stored(fold(state, static_cast<int64_t>(repetition->start)));
}

std::vector<RatedMove> TwoFourOracle::moves(const State& state) const {
  std::vector<RatedMove> moves;
  moves.reserve(kMoves.size());
  for (const Move move : kMoves) {
    if (!is_legal(state, move)) continue;
    const int64_t result = -margin(successor(state, move));
    const auto is_worse = [result](const RatedMove& other) { return other.margin < result; };
    moves.insert(std::find_if(moves.begin(), moves.end(), is_worse), {move, result});
  }
  return moves;
}

}  // namespace fg
