// A game as a contest problem: the limits on an input file, and the words of the answers.
#pragma once

#include "runtime/contest/game.h"

namespace fg {

enum class Winner { first, second, nobody };

/// From the first player's margin in TwoFour.
constexpr Winner winner_by_margin(int64_t margin) {
  if (margin == 0) return Winner::nobody;
  return margin > 0 ? Winner::first : Winner::second;
}

/// The state in which a game of TwoFour starts.
State opening_state(const ContestGame& piles);

/// What a teacher asks for. What is left out is as in the game's contest.
struct ProblemOptions {
  std::optional<uint64_t> max_games = {}, max_heaps = {}, max_length = {}, max_piles = {};
  std::vector<std::string> answers = {};  // by Winner
};

struct ProblemLimits {
  uint64_t games;                      // in a file
  uint64_t parts;                      // heaps or piles, in a game
  uint64_t length = 0;                 // of a heap
  std::optional<uint64_t> total = {};  // of the lengths in a game

  bool operator==(const ProblemLimits&) const = default;
};

struct Problem {
  OpenGame game;
  ProblemLimits limits;
  std::vector<std::string> answers;  // by Winner; a heap game has no word for a tie

  bool is_twofour() const { return contest_of(game.game) == Contest::twofour; }
  const HeapOracle& heaps() const { return std::get<HeapOracle>(game.oracle); }

  /// Whether it is TwoFour or Logging, just as its contest set it.
  bool is_contest() const;
  bool allows(const ContestGame& opening) const;
  Winner winner(const ContestGame& opening) const;
  const std::string& answer(const ContestGame& opening) const {
    return answers[static_cast<size_t>(winner(opening))];
  }
};

/// Fails if an option does not fit the game, or the table does not reach the limits.
Problem make_problem(OpenGame game, const ProblemOptions& options = {});

/// "up to 449 games of up to 7 heaps, of lengths up to 1000".
std::string describe_limits(const Problem& problem);

}  // namespace fg
