// Where a TwoFour state stands in a table.
//
// A *row* is all the states with the same pile sizes, which differ only in how the twos are split. A *layer*
// is all the rows with the same piles and deficit. Rows are numbered without holes by piles, then deficit,
// then twos, then zeros. A move keeps the piles, and either lowers the deficit by one, or keeps it and breaks
// a two: it always leads to an earlier row, in the same layer or the one before.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "base/vectors.h"
#include "tables/twofour/rules.h"

namespace fg {

/// The largest TwoFour table.
constexpr int64_t kMaxTablePiles = 1000;
constexpr int64_t kDefaultTablePiles = 30;

/// Visits the rows of a layer in order, each as its state in which the mover owns no twos.
template <class Visit>
FG_KERNEL inline void for_each_row(int64_t piles, int64_t deficit, Visit visit) {
  const int64_t most = deficit / 2;  // zeros, or fours
  for (int64_t both = std::max<int64_t>(0, 2 * deficit - piles); both <= 2 * most; ++both) {
    for (int64_t zeros = std::max<int64_t>(0, both - most); zeros <= std::min(both, most); ++zeros) {
      const int64_t fours = both - zeros;
      visit(State{zeros, deficit - 2 * zeros, deficit - 2 * fours, fours, 0, piles - 2 * deficit + both});
    }
  }
}

template <class Visit>
void for_each_opening(int64_t piles, Visit visit) {
  for (int64_t deficit = 0; deficit <= piles; ++deficit) {
    for_each_row(piles, deficit, [&](const State& row) { visit(as_opening(row)); });
  }
}

/// Visits the states of the row that `state` is in.
template <class Visit>
void for_each_split(State state, Visit visit) {
  const int64_t twos = state.twos();
  for (state.mine = 0; state.mine <= twos; ++state.mine) {
    state.theirs = twos - state.mine;
    visit(state);
  }
}

/// Whether some state of this row has a move of this kind.
constexpr bool is_legal_in_row(State row, MoveKind kind) {
  row.mine = row.theirs = row.twos();
  return is_legal(row, kind);
}

template <class Visit>
void for_each_state(int64_t piles, Visit visit) {
  for_each_opening(piles, [&](const State& opening) { for_each_split(opening, visit); });
}

uint64_t rows_in_layer(int64_t piles, int64_t deficit);
uint64_t states_in_layer(int64_t piles, int64_t deficit);

/// The openings, or rows, with exactly so many piles.
uint64_t opening_count(int64_t piles);

/// The rows, or the states, with up to so many piles.
uint64_t row_count(int64_t max_piles);
uint64_t state_count(int64_t max_piles);

/// A row is stored as three residuals: for a mover who owns no twos, for twos on both sides, and for an
/// opponent who owns none. The generator checks that this loses nothing, in every row that it stores.
constexpr uint64_t kRowBytes = 3;
constexpr uint64_t place_in_row(const State& state) {
  return state.mine == 0 ? 0 : state.theirs == 0 ? 2 : 1;
}

/// 1 + 2 + ... + side, which must not be negative.
constexpr int64_t triangle(int64_t side) { return side * (side + 1) >> 1; }

class RowIndex {
 public:
  explicit RowIndex(int64_t max_piles);

  // Before a row come the shorter diagonals of the square of (zeros, fours), and the rows with fewer zeros on
  // its own. Past the middle, the square lacks two corners of their triangle, which together make a square.
  uint64_t row_number(const State& state) const {
    const int64_t both = state.zeros + state.fours;
    const int64_t past_middle = std::max<int64_t>(0, both - (state.deficit() >> 1));
    const int64_t origin = origins_[static_cast<size_t>(triangle(state.piles()) + state.deficit())];
    return static_cast<uint64_t>(origin + triangle(both) - past_middle * past_middle + state.zeros);
  }

  uint64_t first_row(int64_t piles, int64_t deficit) const;

 private:
  // For each layer, the number that its row with no zeros and no fours has, or would have if it existed.
  std::vector<int64_t> origins_;
};

}  // namespace fg
