// One run of a program on one file, and its verdict.
#pragma once

#include <optional>

#include "judge/run/command.h"
#include "judge/sets/batch.h"

namespace fg {

enum class Judgement {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  run_time_error,
  compile_error
};

/// "accepted", "wrong answer", "time limit" and so on.
std::string_view judgement_words(Judgement judgement);

/// Removes the next word from the text, and returns it. It is empty at the end.
std::string_view take_word(std::string_view& text);

/// The first word that is not right. An empty word is the end of the output.
struct Difference {
  size_t place;  // from 0; each game has one word
  std::string expected, got;
};

/// Nothing if the words are the same, whatever white space parts them.
std::optional<Difference> first_difference(std::string_view expected, std::string_view got);

struct Trial {
  Batch games;
  std::string input, expected;
  SolutionRun run;
  std::optional<Difference> difference;

  Judgement judgement() const;
  /// The same verdict, and for a run-time error the same signal or exit status.
  bool ends_like(const Trial& other) const;
};

Trial try_solution(const Problem& problem, const Solution& solution, Batch games);

}  // namespace fg
