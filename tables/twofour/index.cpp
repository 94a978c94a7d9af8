#include "tables/twofour/index.h"

namespace fg {
namespace {

// The pairs (zeros, fours) that would leave a layer with a negative number of twos.
int64_t impossible_pairs(int64_t piles, int64_t deficit) {
  const int64_t most = deficit / 2;
  const int64_t both = std::clamp<int64_t>(2 * deficit - piles, 0, 2 * most + 1);
  return triangle(both) - 2 * triangle(std::max<int64_t>(0, both - most - 1));
}

constexpr int64_t tetrahedron(int64_t side) { return side > 0 ? triangle(side) * (side + 2) / 3 : 0; }

template <class Count>
uint64_t sum_over_layers(int64_t fewest_piles, int64_t max_piles, Count count) {
  uint64_t total = 0;
  for (int64_t piles = fewest_piles; piles <= max_piles; ++piles) {
    for (int64_t deficit = 0; deficit <= piles; ++deficit) total += count(piles, deficit);
  }
  return total;
}

}  // namespace

uint64_t rows_in_layer(int64_t piles, int64_t deficit) {
  const int64_t side = deficit / 2 + 1;
  return static_cast<uint64_t>(side * side - impossible_pairs(piles, deficit));
}

// A row has twos + 1 states, and each further zero or four makes room for one more two.
uint64_t states_in_layer(int64_t piles, int64_t deficit) {
  const int64_t side = deficit / 2 + 1;
  const int64_t base = piles - 2 * deficit - 1;
  return static_cast<uint64_t>(tetrahedron(base + 2 * side) - 2 * tetrahedron(base + side) +
                               tetrahedron(base));
}

uint64_t opening_count(int64_t piles) { return sum_over_layers(piles, piles, rows_in_layer); }

uint64_t row_count(int64_t max_piles) { return sum_over_layers(0, max_piles, rows_in_layer); }

uint64_t state_count(int64_t max_piles) { return sum_over_layers(0, max_piles, states_in_layer); }

uint64_t RowIndex::first_row(int64_t piles, int64_t deficit) const {
  return static_cast<uint64_t>(origins_[static_cast<size_t>(triangle(piles) + deficit)] +
                               impossible_pairs(piles, deficit));
}

RowIndex::RowIndex(int64_t max_piles) {
  origins_.reserve(static_cast<size_t>(triangle(max_piles + 1)));
  int64_t rows = 0;
  for (int64_t piles = 0; piles <= max_piles; ++piles) {
    for (int64_t deficit = 0; deficit <= piles; ++deficit) {
      origins_.push_back(rows - impossible_pairs(piles, deficit));
      rows += static_cast<int64_t>(rows_in_layer(piles, deficit));
    }
  }
}

}  // namespace fg
