// The games of one input file.
#pragma once

#include <numeric>

#include "runtime/contest/game.h"

namespace fg {

/// Never empty, and within the contest's limits.
using Batch = std::vector<ContestGame>;

/// The file, in the contest's exact layout.
std::string input_of(const OpenGame& game, const Batch& batch);

/// The right output. It fails unless the input is legal, so no program is ever judged on one that is not.
std::string answers_to(const OpenGame& game, std::string_view input);

/// The games from `first` on, and at most so many.
Batch part_of(const Batch& batch, size_t first, size_t count);

inline uint64_t total_length(const ContestGame& lengths) {
  return std::accumulate(lengths.begin(), lengths.end(), uint64_t{0});
}

/// The longest heap that the contest allows and the table can answer.
uint64_t longest_legal_heap(const HeapOracle& oracle);

}  // namespace fg
