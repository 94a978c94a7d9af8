// Choosing a few moves that, between them, give most heaps every rare option that they need.
#pragma once

#include "generator/heap/option_sets.h"

namespace fg {

/// A heap on which moves are tried.
struct TrialHeap {
  const uint16_t* rank;  // its own, after those of the heaps before it
  uint64_t lacks;        // the ranks that it still needs, in one plane
};

/// Returns the moves that it is given, and those of the candidates that are worth marking for this plane.
std::vector<FixedMove> choose_cover(std::vector<FixedMove> given, std::span<const FixedMove> candidates,
                                    std::vector<TrialHeap> trials, SetShape shape, unsigned plane);

}  // namespace fg
