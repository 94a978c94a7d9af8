// One run of a program on one file, and its verdict.
#pragma once

#include <optional>

#include "judge/sets/batch.h"
#include "os/child.h"

namespace fg {

/// The default of the problem package format.
constexpr size_t kMaxOutputMebibytes = 8;

enum class Judgement { accepted, wrong_answer, time_limit, output_limit, run_time_error };

/// "accepted", "wrong answer", "time limit", "output limit" or "run-time error".
std::string_view judgement_words(Judgement judgement);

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
  ChildRun run;
  std::optional<Difference> difference;

  Judgement judgement() const;
  /// The same verdict, and for a run-time error the same signal or exit status.
  bool ends_like(const Trial& other) const;
};

/// Runs a program on an input.
using Solution = std::function<ChildRun(const std::string& input)>;

Trial try_solution(const OpenGame& game, const Solution& solution, Batch games);

}  // namespace fg
