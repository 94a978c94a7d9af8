// Random games of heaps, within a problem's limits.
#pragma once

#include "base/random.h"
#include "judge/sets/batch.h"

namespace fg {

struct GameShape {
  uint64_t heaps;
  bool is_long = false;  // it fills the total length; or if that has no limit, each heap is over half its own
  bool repeats = false;  // two heaps or more are equal
};

class HeapSampler {
 public:
  HeapSampler(const Problem& problem, PortableRandom& random) : problem_(problem), random_(random) {}

  /// From 1 to the limit. In half of the draws every length is as likely, and in half every number of bits.
  uint64_t any_length();

  /// It may have the other winner, as a shape can have few wins for this one, or none.
  ContestGame game_won_by(Winner winner, GameShape shape);

  /// The winners take turns, as far as both can be found.
  Batch fair_games(GameShape shape, uint64_t count);

 private:
  uint64_t length_for(GameShape shape);
  ContestGame any_game(GameShape shape);
  void redraw_heaps(Winner winner, GameShape shape, ContestGame& game);

  const Problem& problem_;
  PortableRandom& random_;
};

}  // namespace fg
