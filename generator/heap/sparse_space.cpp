#include "generator/heap/sparse_space.h"

#include <algorithm>

namespace fg {

// The Walsh-Hadamard transform gives, for every mask at once, the rare heaps less the common ones.
unsigned choose_mask(std::span<const uint64_t> heaps_with_value) {
  std::vector<int64_t> excess(heaps_with_value.begin(), heaps_with_value.end());
  for (size_t bit = 1; bit < excess.size(); bit *= 2) {
    for (size_t mask = 0; mask < excess.size(); ++mask) {
      if ((mask & bit) != 0) continue;
      const int64_t with_bit = excess[mask | bit];
      excess[mask | bit] = excess[mask] - with_bit;
      excess[mask] += with_bit;
    }
  }
  const auto best = std::ranges::min_element(excess);
  const int64_t heaps = excess[0];
  const int64_t rare = (heaps + *best) / 2;
  return rare * 4 <= heaps ? static_cast<unsigned>(best - excess.begin()) : 0;
}

SparseSpace sparse_space(std::span<const Grundy> values, unsigned mask) {
  SparseSpace space{mask, {}};
  for (size_t heap = 0; heap < values.size(); ++heap) space.add(heap, values[heap]);
  return space;
}

}  // namespace fg
