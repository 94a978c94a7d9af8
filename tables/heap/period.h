// How the values of a heap game repeat.
#pragma once

#include "tables/heap/rules.h"

namespace fg {

/// G(n + length) = G(n) for every n from the preperiod on.
struct Period {
  uint64_t preperiod = 0, length = 0;

  /// The first heap that has this heap's place in the period. The heap must be past the preperiod.
  uint64_t fold(uint64_t heap) const { return preperiod + (heap - preperiod) % length; }
  bool operator==(const Period&) const = default;
};

/// The heap to which values must be known to prove the period by Guy and Smith's theorem: G(n + p) = G(n)
/// must hold for e <= n < 2e + p + t. The theorem needs e >= 1: with e = 0 it would "prove" false periods for
/// 0.4 and 4.0, because an empty heap cannot be one of the two parts of a split.
inline uint64_t heap_to_prove(const HeapRules& rules, Period period) {
  return 2 * std::max<uint64_t>(period.preperiod, 1) + 2 * period.length + rules.max_take() - 1;
}

}  // namespace fg
