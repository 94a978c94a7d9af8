// A mark for a program's answers, which guessing does not raise.
#pragma once

#include <array>

#include "judge/check/trial.h"

namespace fg {

class AnswerTally {
 public:
  /// A run that broke a limit gave no answers. One that crashed keeps those that it printed.
  void add(const Problem& problem, const Trial& trial);

  size_t right_games() const;

  /// From 0 to 100, by formula scoring: with k possible answers, a right one gains 1, a wrong one loses
  /// 1 / (k - 1), and a missing one neither. The games of each winner weigh 1 / k in all. So a program that
  /// always gives one answer scores 0, however the test set leans.
  double score() const;

 private:
  struct Counts {
    size_t games = 0, right = 0, wrong = 0;
  };

  std::array<Counts, 3> by_winner_;
};

}  // namespace fg
