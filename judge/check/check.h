// Judging a program on a game's complete test set.
#pragma once

#include "judge/check/command.h"
#include "judge/check/shrink.h"

namespace fg {

struct Failure {
  std::string file;  // of the test set
  Shrunk shrunk;
  int runs = 1, failed_runs = 1;  // on the shrunk input

  bool is_flaky() const { return failed_runs < runs; }
};

struct Check {
  double time_limit;            // in seconds, for each file
  size_t files = 0, games = 0;  // in the test set
  size_t passed_files = 0;
  double slowest_seconds = 0;           // of those
  std::optional<Failure> failure = {};  // nothing if the program is accepted
};

/// Stops at the first file that fails, and shrinks it. `progress` gets the share done of the files, and then
/// of the time for shrinking. It is called several times a second, and may throw to end the check.
Check check(const OpenGame& game, const Command& command, const std::function<void(double)>& progress);

}  // namespace fg
