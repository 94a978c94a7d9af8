// The values of a game in which no move splits a heap, such as a subtraction game.
#pragma once

#include <span>

#include "generator/heap/moves.h"

namespace fg {

/// Solves the heaps from `first_heap` on. The values that their moves leave must lie before the span.
inline void solve_unsplit(const Moves& moves, uint64_t first_heap, std::span<Grundy> values) {
  // option_of[v] is the serial number of the last heap with the option v, so it never needs clearing.
  std::vector<uint32_t> option_of(size_t{UINT16_MAX} + 1);
  uint64_t heap = first_heap;
  uint32_t number = 1;
  for (Grundy& value : values) {
    std::span<const uint32_t> takes = moves.leaving_one;
    if (heap <= moves.max_take) {
      takes = {takes.begin(), std::lower_bound(takes.begin(), takes.end(), heap)};
      if (moves.may_take_all(heap)) option_of[0] = number;
    }
    for (const uint32_t take : takes) option_of[*(&value - take)] = number;
    Grundy mex = 0;
    while (option_of[mex] == number) ++mex;
    value = mex;
    ++heap;
    ++number;
  }
}

/// How many heaps that solves in a few milliseconds.
inline size_t unsplit_step(const Moves& moves) { return (size_t{1} << 22) / (moves.leaving_one.size() + 16); }

}  // namespace fg
