// A position of a heap game, and a move in it.
#pragma once

#include <map>
#include <vector>

#include "runtime/games/length.h"

namespace fg {

/// Heaps of equal length are kept once.
struct HeapPosition {
  /// Keeps a position within 24 MB of memory.
  static constexpr size_t kMostLengths = 250'000;

  struct Copies {
    uint64_t first;  // the number of the first heap with this length, from 1
    uint64_t count;
  };
  using Entry = std::pair<const Length, Copies>;

  std::map<Length, Copies> lengths;
  uint64_t heaps = 0;

  void add(const Length& length, uint64_t copies);

  /// The distinct lengths, in the order in which they were first added.
  std::vector<const Entry*> in_order() const;
};

struct HeapMove {
  uint64_t heap;  // its number
  Length length;
  uint64_t take;               // a cut of a real length takes nothing
  std::vector<Length> pieces;  // what is left of the heap: none, one or two
};

/// "cut log 1 (3) into 1.5 and 1.5", or "take 2 from heap 1 (9), leaving 3 and 4".
std::string describe(const HeapMove& move, bool real_lengths);

}  // namespace fg
