// Chance that is the same on every machine. The standard fixes this engine's numbers, but not those of its
// distributions or of std::shuffle.
#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace fg {

class FixedRandom {
 public:
  uint64_t between(uint64_t least, uint64_t most) { return least + engine_() % (most - least + 1); }

  template <class Items>
  Items shuffled(Items items) {
    for (size_t last = 1; last < items.size(); ++last) std::swap(items[last], items[between(0, last)]);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace fg
