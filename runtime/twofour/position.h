// A TwoFour position with its piles numbered from 1, as people see it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tables/twofour/rules.h"

namespace fg {

/// A move between two particular piles.
struct PileMove {
  int64_t from, to;

  bool operator==(const PileMove&) const = default;
};

/// Neighbouring piles that are alike, or twos whose owners take turns.
struct PileRun {
  Pile first_pile;
  int64_t count = 1;
  bool alternates = false;
  int64_t first = 0;  // the first pile's number

  int64_t end() const { return first + count; }
  Pile pile(int64_t number) const;
};

class TwoFourPosition {
 public:
  /// It counts all the piles, but may forget the numbers of all but the first `depth` of each kind. A move
  /// uses at most one pile of a kind, so those are enough for that many moves, however many piles there are.
  explicit TwoFourPosition(int64_t depth = kMaxPiles) : depth_(depth) {}

  /// Numbers the piles, and adds them.
  void add(PileRun run);
  /// Adds twos as an opening deals them: one to the opponent, one to the mover, and so on.
  void deal_twos(int64_t copies);

  const State& state() const { return state_; }
  const std::vector<PileRun>& runs() const { return runs_; }
  Pile pile(int64_t number) const { return run_from(number)->pile(number); }
  MoveKind kind_of(PileMove move) const { return {pile(move.from), pile(move.to)}; }

  /// The first piles that a legal move of this kind can use.
  PileMove locate(MoveKind kind) const;
  /// The legal move after `previous`, or the first. Moves come in order of `from`, then of `to`.
  std::optional<PileMove> next_move(const std::optional<PileMove>& previous = {}) const;
  /// Fails, saying why, unless the move between two of its piles is legal.
  void require_legal(PileMove move) const;
  /// The position after a legal move, as the other player sees it.
  TwoFourPosition after(PileMove move) const;

 private:
  std::vector<PileRun>::const_iterator run_from(int64_t number) const;
  std::optional<int64_t> first_with_balls(int64_t number, int min_balls, int max_balls) const;
  void keep(const PileRun& run);

  int64_t depth_;
  State state_;
  std::vector<PileRun> runs_;
};

}  // namespace fg
