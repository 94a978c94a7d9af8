#include "generator/heap/sparse_space.h"

#include <algorithm>
#include <bit>

namespace fg {
namespace {

// Heaps listed for each value. Without a mask, the samples must turn up the common values as well.
constexpr uint32_t kSamples = 4;
constexpr uint32_t kSamplesWithoutMask = 16;

// The mask that leaves the fewest heaps rare, or 0 if even those are too many to pay. The Walsh-Hadamard
// transform gives, for every mask at once, the rare heaps less the common ones.
unsigned choose_mask(std::span<const uint32_t> heaps_with_value) {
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
  return 4 * rare <= heaps ? static_cast<unsigned>(best - excess.begin()) : 0;
}

}  // namespace

void ListedHeaps::add(Grundy value) {
  if (value >= heaps_with_value_.size()) heaps_with_value_.resize(std::bit_ceil(value + 1U));
  const bool is_sample = heaps_with_value_[value]++ < (mask_ != 0 ? kSamples : kSamplesWithoutMask);
  const bool is_rare = mask_ != 0 && !is_common(value, mask_);
  if (heaps_ != 0 && (is_sample || is_rare)) listed_.push_back({static_cast<uint32_t>(heaps_), value});
  ++heaps_;
}

void ListedHeaps::update(std::span<const Grundy> values) {
  while (heaps_ < values.size()) add(values[heaps_]);
  if (heaps_ <= next_review_) return;
  const unsigned mask = choose_mask(heaps_with_value_);
  if (mask != mask_) {
    *this = {};
    mask_ = mask;
    for (const Grundy value : values) add(value);
  }
  next_review_ = heaps_ + heaps_ / 16;
}

}  // namespace fg
