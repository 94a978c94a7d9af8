// Judging a program on a problem's test set.
#pragma once

#include "judge/check/shrink.h"
#include "judge/sets/test_set.h"

namespace fg {

/// What every program is judged on, and by which rules.
struct Exam {
  Problem problem;
  TestSet files;
  RunRules rules;

  size_t games() const;
};

struct Failure {
  std::string file;  // of the test set
  Shrunk shrunk;
  bool on_every_input = false;    // of those that were tried, small and large
  int runs = 1, failed_runs = 1;  // on the shrunk input

  bool is_flaky() const { return failed_runs < runs; }
};

struct Check {
  size_t passed_files = 0;
  Seconds slowest_passed{};             // by the clock
  ChildUsage peak = {};                 // each figure is the highest on any file that was run
  std::optional<Failure> failure = {};  // nothing if the program is accepted

  /// Counts a run on one of the test set's files.
  void add(const Trial& trial);
  Judgement judgement() const { return failure ? failure->shrunk.trial.judgement() : Judgement::accepted; }
};

/// Gets the share of some work that is done. It is called several times a second, and may throw to end it.
using ShowProgress = std::function<void(double)>;

/// Runs the solution on one file. If it fails and TMPDIR is nearly full, that is an error, not a verdict.
Trial try_file(const Exam& exam, const Solution& solution, const TestFile& file);

/// Shrinks the first failure, and finds how general and how reliable it is. `progress` gets the share of the
/// time for shrinking that has passed.
Failure investigate(const Exam& exam, const Command& command, const TestFile& file, Trial failed,
                    bool passed_any, const ShowProgress& progress);

/// Stops at the first file that fails, and investigates it.
Check check(const Exam& exam, const Command& command, const ShowProgress& progress);

}  // namespace fg
