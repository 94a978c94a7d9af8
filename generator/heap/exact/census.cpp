#include "generator/heap/exact/census.h"

namespace fg {
namespace {

// Heaps listed for each value. Without a mask, the samples must turn up the common values as well.
constexpr uint32_t kSamples = 4;
constexpr uint32_t kSamplesWithoutMask = 16;
// A mask pays if it leaves at most 1/4 of the heaps rare.
constexpr int64_t kHeapsPerRareHeap = 4;

// The Walsh-Hadamard transform gives, for every mask at once, the heaps with an even number of its bits less
// those with an odd number.
std::vector<int64_t> even_less_odd(std::span<const uint32_t> heaps_with) {
  std::vector<int64_t> excess(heaps_with.begin(), heaps_with.end());
  for (size_t bit = 1; bit < excess.size(); bit *= 2) {
    for (size_t mask = 0; mask < excess.size(); ++mask) {
      if ((mask & bit) != 0) continue;
      const int64_t with_bit = excess[mask | bit];
      excess[mask | bit] = excess[mask] - with_bit;
      excess[mask] += with_bit;
    }
  }
  return excess;
}

Mask best_mask(const Moves& moves, std::span<const uint32_t> heaps_with) {
  const std::vector<int64_t> excess = even_less_odd(heaps_with);
  const int64_t heaps = excess[0];
  Mask best;
  int64_t min_rare = heaps / kHeapsPerRareHeap + 1;
  for (const bool counts_parity : {false, true}) {
    std::optional<Mask> mask = mask_for(moves, 1, counts_parity);
    for (; mask && mask->bits < excess.size() / 2; ++mask->bits) {
      const int64_t even = (heaps + excess[2 * mask->bits + (counts_parity ? 1 : 0)]) / 2;
      const int64_t rare = mask->odd_takes ? heaps - even : even;
      if (rare >= min_rare) continue;
      min_rare = rare;
      best = *mask;
    }
  }
  return best;
}

}  // namespace

std::optional<Mask> mask_for(const Moves& moves, unsigned bits, bool counts_parity) {
  if (!moves.may_split()) return std::nullopt;
  if (!counts_parity) return Mask{.bits = bits};
  const uint32_t parity = moves.leaving_two.front() % 2;
  for (const uint32_t take : moves.leaving_two) {
    if (take % 2 != parity) return std::nullopt;
  }
  return Mask{.bits = bits, .counts_parity = true, .odd_takes = parity != 0};
}

void Census::add(Grundy value) {
  const size_t row = 2 * size_t{value};
  if (row >= heaps_with_.size()) heaps_with_.resize(std::bit_ceil(row + 2));
  const bool is_sample =
      heaps_with_[row] + heaps_with_[row + 1] < (mask_.bits != 0 ? kSamples : kSamplesWithoutMask);
  const bool is_rare = mask_.bits != 0 && !mask_.is_common(value, heaps_);
  if (heaps_ != 0 && (is_sample || is_rare)) listed_.push_back({static_cast<uint32_t>(heaps_), value});
  if (is_rare) {
    ++rare_heaps_;
    last_rare_heap_ = heaps_;
  }
  ++heaps_with_[row + heaps_++ % 2];
}

void Census::review(const Moves& moves, std::span<const Grundy> values, Forecast forecast) {
  update(values);
  std::vector<uint32_t> heaps_with = heaps_with_;
  for (uint64_t heap = heaps_; heap < forecast.end; ++heap) {
    ++heaps_with[2 * size_t{values[forecast.period.fold(heap)]} + heap % 2];
  }
  const Mask best = best_mask(moves, heaps_with);
  if (best == mask_) return;
  *this = Census(best);
  update(values);
}

}  // namespace fg
