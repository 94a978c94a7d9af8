// Retrograde analysis of TwoFour for one number of piles, a row at a time.
#pragma once

#include <span>
#include <vector>

#include "base/vectors.h"
#include "tables/twofour/index.h"

namespace fg {

/// Solves the layers in order of deficit, and keeps only the latest two: moves reach no further back.
class RowSolver {
 public:
  RowSolver(int64_t piles, Isa isa);

  /// The memory that one takes.
  static uint64_t bytes_needed(int64_t piles);

  void solve_layer(int64_t deficit);

  /// The residuals of a row of the latest layer, indexed by the opponent's twos.
  std::span<const int8_t> residuals(const State& row) const {
    return {starts_[static_cast<size_t>(slot_of(row))], static_cast<size_t>(row.twos() + 1)};
  }

 private:
  // Where the start of a row is noted. It is linear in the zeros and the fours, and either may be -1.
  int64_t slot_of(const State& row) const {
    return ((row.deficit() & 1) * side_ + row.zeros + 1) * side_ + row.fours + 1;
  }

  int64_t piles_, side_, next_deficit_ = 0;
  Isa isa_;
  std::array<std::vector<int8_t>, 2> layers_;  // for even and odd deficits
  std::vector<int8_t> illegal_;                // a row of guards
  std::vector<const int8_t*> starts_;  // a row with a negative count of any pile but twos is the illegal one
};

}  // namespace fg
