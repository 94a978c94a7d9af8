#include "generator/twofour/solve.h"

#include <cstring>

#include "base/error.h"
#include "generator/twofour/row_solver.h"

namespace fg {
namespace {

// Writes a row in the order of place_in_row(). The solver has it the other way round.
void pack_row(std::span<const int8_t> by_theirs, char* packed) {
  const size_t twos = by_theirs.size() - 1;
  if (twos > 2 && std::memcmp(&by_theirs[1], &by_theirs[2], twos - 2) != 0) {
    fail(Fault::system, "a row's residuals vary between its ends, which the format cannot hold");
  }
  packed[0] = by_theirs[twos];
  packed[1] = by_theirs[twos / 2];
  packed[2] = by_theirs[0];
}

}  // namespace

void solve_piles(int64_t piles, Isa isa, const std::function<void(std::string_view)>& take_layer) {
  RowSolver solver(piles, isa);
  std::string layer;
  for (int64_t deficit = 0; deficit <= piles; ++deficit) {
    solver.solve_layer(deficit);
    layer.resize(rows_in_layer(piles, deficit) * kRowBytes);
    char* packed = layer.data();
    for_each_row(piles, deficit, [&](const State& row) {
      pack_row(solver.residuals(row), packed);
      packed += kRowBytes;
    });
    take_layer(layer);
  }
}

}  // namespace fg
