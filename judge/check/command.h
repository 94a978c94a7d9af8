// A command line as a solution.
#pragma once

#include "base/deadline.h"
#include "judge/check/trial.h"

namespace fg {

struct Command {
  std::vector<std::string> words;  // the program, and its arguments
  Seconds time_limit;
};

/// Each run has a new scratch folder. The input is both stdin and GAME.in there; the output is GAME.out if
/// the program writes anything to that, and else stdout. `waiting` is as for run_child().
Solution solution_of(const Game& game, const Command& command, std::function<void()> waiting);

}  // namespace fg
