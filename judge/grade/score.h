// A mark for a program's answers, which guessing does not raise.
#pragma once

#include <array>
#include <vector>

#include "judge/check/trial.h"

namespace fg {

class AnswerTally {
 public:
  /// A run that broke a limit gave no answers. One that crashed keeps those that it printed.
  void add(const Problem& problem, const Trial& trial);

  size_t right_games() const;

  /// From 0 to 100, by formula scoring: with k winners in a file, a right answer gains 1, a wrong one loses
  /// 1 / (k - 1), and a missing one neither. The games of each winner weigh 1 / k of the file. So one answer
  /// to all of a file gains nothing, however it leans. A file weighs as many games as its commonest winner
  /// does not win. The files that have only one winner count together as one.
  double score() const;

 private:
  struct Counts {
    size_t games = 0, right = 0, wrong = 0;
  };

  using ByWinner = std::array<Counts, 3>;

  std::vector<ByWinner> files_ = std::vector<ByWinner>(1);  // the first is for all that have one winner
};

}  // namespace fg
