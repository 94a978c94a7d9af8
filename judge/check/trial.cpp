#include "judge/check/trial.h"

#include <algorithm>
#include <array>

namespace fg {

std::string_view take_word(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\n\r\v\f";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

std::string_view judgement_words(Judgement judgement) {
  constexpr std::array kWords = {"accepted",     "wrong answer",   "time limit",   "memory limit",
                                 "output limit", "run-time error", "compile error"};
  return kWords.at(static_cast<size_t>(judgement));
}

std::optional<Difference> first_difference(std::string_view expected, std::string_view got) {
  for (size_t place = 0;; ++place) {
    const std::string_view right = take_word(expected);
    const std::string_view given = take_word(got);
    if (right != given) return Difference{place, std::string(right), std::string(given)};
    if (right.empty()) return std::nullopt;
  }
}

Judgement Trial::judgement() const {
  switch (run.ending.kind) {
    case Ending::Kind::out_of_time:
    case Ending::Kind::idle_too_long: return Judgement::time_limit;
    case Ending::Kind::out_of_memory: return Judgement::memory_limit;
    case Ending::Kind::wrote_too_much: return Judgement::output_limit;
    default: break;
  }
  if (run.ending != Ending{Ending::Kind::exited, 0}) return Judgement::run_time_error;
  return difference ? Judgement::wrong_answer : Judgement::accepted;
}

bool Trial::ends_like(const Trial& other) const {
  return judgement() == other.judgement() && run.ending == other.run.ending;
}

Trial try_solution(const Problem& problem, const Solution& solution, Batch games) {
  Trial trial;
  trial.input = input_of(problem, games);
  trial.expected = answers_to(problem, games);
  trial.games = std::move(games);
  trial.run = solution(trial.input);
  trial.difference = first_difference(trial.expected, trial.run.output);
  return trial;
}

}  // namespace fg
