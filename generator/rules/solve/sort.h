// Putting the reachable states in order of their keys.
#pragma once

#include "generator/rules/solve/cells.h"
#include "generator/rules/solve/state_set.h"

namespace fg::rules {

struct SolvedState {
  Key key;
  Value value;
};

/// A sample sort. The keys of a game are far from uniform, so sampled ones cut them into buckets that fit in
/// the processor's cache, and each bucket is then sorted by radix. The result starts with the states, and
/// takes over the set's hash table.
LargeArray<SolvedState> sort_states(StateSet& states, const Cells& cells, Workspace& workspace);

}  // namespace fg::rules
