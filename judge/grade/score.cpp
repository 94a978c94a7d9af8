#include "judge/grade/score.h"

#include <algorithm>

namespace fg {

void AnswerTally::add(const Problem& problem, const Trial& trial) {
  const Ending::Kind ending = trial.run.ending.kind;
  std::string_view output;
  if (ending == Ending::Kind::exited || ending == Ending::Kind::killed) output = trial.run.output;
  const bool has_one_winner = std::ranges::all_of(trial.games, [&](const ContestGame& game) {
    return problem.winner(game) == problem.winner(trial.games[0]);
  });
  ByWinner& file = has_one_winner ? files_[0] : files_.emplace_back();
  for (const ContestGame& game : trial.games) {
    const auto winner = static_cast<size_t>(problem.winner(game));
    const std::string_view word = take_word(output);
    Counts& counts = file[winner];
    ++counts.games;
    if (!word.empty()) ++(word == problem.answers[winner] ? counts.right : counts.wrong);
  }
}

size_t AnswerTally::right_games() const {
  size_t right = 0;
  for (const ByWinner& file : files_) {
    for (const Counts& counts : file) right += counts.right;
  }
  return right;
}

double AnswerTally::score() const {
  double gained = 0, possible = 0;
  for (const ByWinner& file : files_) {
    const auto winners =
        static_cast<double>(std::ranges::count_if(file, [](const Counts& each) { return each.games != 0; }));
    if (winners < 2) continue;
    const auto weight = static_cast<double>(file[0].games + file[1].games + file[2].games -
                                            std::ranges::max(file, {}, &Counts::games).games);
    for (const auto& [games, right, wrong] : file) {
      if (games == 0) continue;
      const double marks = static_cast<double>(right) - static_cast<double>(wrong) / (winners - 1);
      gained += weight * marks / static_cast<double>(games) / winners;
    }
    possible += weight;
  }
  return gained > 0 ? 100 * gained / possible : 0;
}

}  // namespace fg
