// Who wins a TwoFour position, and with which moves.
#pragma once

#include "base/outcome.h"
#include "runtime/twofour/oracle.h"
#include "runtime/twofour/position.h"

namespace fg {

constexpr int64_t kLongestLineOfPlay = 64;

struct RatedPileMove {
  PileMove piles;
  MoveKind kind;
  int64_t margin;  // for the player who makes it
};

RatedPileMove rate(const TwoFourOracle& oracle, const TwoFourPosition& position, PileMove move);

/// Nothing if the game is over.
std::optional<RatedPileMove> best_move(const TwoFourOracle& oracle, const TwoFourPosition& position);

struct TwoFourAnalysis {
  int64_t margin = 0;
  std::vector<RatedPileMove> moves = {};  // one of each legal kind, best first
  std::vector<RatedPileMove> line = {};   // of best play
  bool line_ends_game = false;
  std::optional<MoveList<RatedPileMove>> all = {};
};

/// The position's depth must be at least kLongestLineOfPlay.
TwoFourAnalysis analyze(const TwoFourOracle& oracle, TwoFourPosition position);

/// The position's depth must be more than kMaxListedMoves.
MoveList<RatedPileMove> list_moves(const TwoFourOracle& oracle, const TwoFourPosition& position);

}  // namespace fg
