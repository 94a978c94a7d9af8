// Seeded random choices that are the same on every machine. The standard fixes the numbers of this engine,
// but not those of its distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace fg {

class PortableRandom {
 public:
  explicit PortableRandom(uint64_t seed = std::mt19937_64::default_seed) : engine_(seed) {}

  /// Both ends are included.
  uint64_t between(uint64_t min, uint64_t max) { return min + engine_() % (max - min + 1); }

  /// Samples without replacement: swaps one of the items from index `drawn` on to that index, and returns it.
  template <class Items>
  auto& draw(Items& items, size_t drawn) {
    std::swap(items[drawn], items[between(drawn, items.size() - 1)]);
    return items[drawn];
  }

  template <class Items>
  Items shuffled(Items items) {
    for (size_t last = 1; last < items.size(); ++last) std::swap(items[last], items[between(0, last)]);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace fg
