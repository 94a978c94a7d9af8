#include "runtime/games/twofour_position.h"

#include <algorithm>

namespace fg {

void TwoFourPosition::add(Pile pile, int64_t copies) {
  const int64_t kept = std::min(copies, depth_ - state_[pile]);
  for (int64_t copy = 1; copy <= kept; ++copy) piles_.push_back({state_.piles() + copy, pile});
  state_[pile] += copies;
}

void TwoFourPosition::deal_twos(int64_t copies) {
  for (; copies > 0 && state_.mine < depth_; --copies) add(state_.lead() < 0 ? Pile::mine : Pile::theirs, 1);
  state_.theirs += copies;
  state_ = as_opening(state_);
}

PileMove TwoFourPosition::locate(Move move) const {
  const auto first = [this](Pile pile) {
    return std::ranges::find(piles_, pile, &NumberedPile::pile)->number;
  };
  return {first(move.from), first(move.to)};
}

void TwoFourPosition::play(PileMove move) {
  Pile& from = std::ranges::find(piles_, move.from, &NumberedPile::number)->pile;
  Pile& to = std::ranges::find(piles_, move.to, &NumberedPile::number)->pile;
  state_ = successor(state_, {from, to});
  from = pile_of(balls(from) - 1);
  to = pile_of(balls(to) + 1);
  for (auto& [number, pile] : piles_) {
    if (balls(pile) == 2) pile = pile == Pile::mine ? Pile::theirs : Pile::mine;
  }
}

}  // namespace fg
