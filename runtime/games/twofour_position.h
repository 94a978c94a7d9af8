// A TwoFour position with numbered piles, as people see it.
#pragma once

#include <span>
#include <vector>

#include "tables/twofour_rules.h"

namespace fg {

/// A move between two particular piles.
struct PileMove {
  int64_t from, to;

  bool operator==(const PileMove&) const = default;
};

/// Keeps the counts of all piles, but the numbers of only the first few of each kind: a move uses at most one
/// pile of a kind, so `depth` of each are enough for that many moves, however many piles there are.
class TwoFourPosition {
 public:
  struct NumberedPile {
    int64_t number;
    Pile pile;
  };

  explicit TwoFourPosition(int64_t depth) : depth_(depth) {}

  void add(Pile pile, int64_t copies);
  /// Adds twos as an opening deals them: one to the opponent, one to the mover, and so on.
  void deal_twos(int64_t copies);

  const State& state() const { return state_; }
  /// The piles kept, in order: all of them, if there are no more than `depth`.
  std::span<const NumberedPile> piles() const { return piles_; }

  /// The first piles that a legal move of this kind can use.
  PileMove locate(Move move) const;
  /// Makes a legal move between kept piles, and turns the position to the other player.
  void play(PileMove move);

 private:
  int64_t depth_;
  State state_;
  std::vector<NumberedPile> piles_;
};

}  // namespace fg
