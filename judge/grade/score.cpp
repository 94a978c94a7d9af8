#include "judge/grade/score.h"

#include <algorithm>

namespace fg {

void AnswerTally::add(const Problem& problem, const Trial& trial) {
  const Ending::Kind ending = trial.run.ending.kind;
  std::string_view output;
  if (ending == Ending::Kind::exited || ending == Ending::Kind::killed) output = trial.run.output;
  for (const ContestGame& game : trial.games) {
    const auto winner = static_cast<size_t>(problem.winner(game));
    const std::string_view word = take_word(output);
    Counts& counts = by_winner_[winner];
    ++counts.games;
    if (!word.empty()) ++(word == problem.answers[winner] ? counts.right : counts.wrong);
  }
}

size_t AnswerTally::right_games() const {
  size_t right = 0;
  for (const Counts& counts : by_winner_) right += counts.right;
  return right;
}

double AnswerTally::score() const {
  const auto answers = static_cast<double>(
      std::ranges::count_if(by_winner_, [](const Counts& each) { return each.games != 0; }));
  double sum = 0;
  for (const auto& [games, right, wrong] : by_winner_) {
    if (games == 0) continue;
    sum += (static_cast<double>(right) - static_cast<double>(wrong) / (answers - 1)) /
           static_cast<double>(games);
  }
  return sum > 0 ? 100 * sum / answers : 0;
}

}  // namespace fg
