// The complete test sets. They depend only on the game's values, so they are the same on every machine.
#pragma once

#include "judge/sets/batch.h"

namespace fg {

struct TestFile {
  std::string name;  // what it is for: "piles-5", "most-bytes"
  Batch games;
};

using TestSet = std::vector<TestFile>;

/// Smallest files first.
TestSet test_set(const OpenGame& game);

/// Every opening, and the largest file.
TestSet twofour_test_set();

/// The exposing games, every number of heaps, repeated lengths, the limits, and as many wins for each player.
TestSet heap_test_set(const HeapOracle& oracle);

}  // namespace fg
