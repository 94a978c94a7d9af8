// Values of a game with no cycles, by dynamic programming. It stores no moves.
#pragma once

#include "generator/rules/solve/cells.h"
#include "generator/rules/solve/state_set.h"

namespace fg::rules {

/// Fills in the cells of the states in the set, or without one, of the entire box. If it meets a cycle, it
/// stops and returns the keys along that; otherwise nothing.
///
/// The threads take chunks of states in the order in which most moves lead to earlier ones, and each
/// evaluates its own in turn. It waits for a state of an earlier chunk, so that in a box they run as a
/// wavefront. Any other state that is not yet solved it solves first, depth first, so every order of moves is
/// right.
std::vector<Key> sweep(const Rules& rules, const StateSet* states, Cells& cells, Workspace& workspace);

}  // namespace fg::rules
