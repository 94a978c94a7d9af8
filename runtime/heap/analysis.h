// Who wins a position of a heap game, and with which moves.
#pragma once

#include <span>

#include "base/outcome.h"
#include "runtime/heap/oracle.h"
#include "runtime/heap/position.h"

namespace fg {

struct RatedHeapMove {
  HeapMove move;
  Grundy total;  // the xor that it leaves: the move wins exactly if that is zero

  Outcome outcome() const { return opposite(outcome_of_xor(total)); }
};

/// The xor of the heaps' values. The mover loses exactly when it is zero.
Grundy total_of(const HeapOracle& oracle, std::span<const Heaps> heaps);

// In these, `total` is the xor of all heaps in the position.

RatedHeapMove rate(const HeapOracle& oracle, const HeapMove& move, Grundy total);

/// A move in the first of these heaps that leaves a zero xor.
std::optional<RatedHeapMove> winning_move(const HeapOracle& oracle, const Heaps& heaps, Grundy total);

/// A winning move if there is one, or else the first move; nothing if the game is over.
std::optional<RatedHeapMove> best_move(const HeapOracle& oracle, std::span<const Heaps> heaps, Grundy total);

struct HeapAnalysis {
  Lengths lengths;
  Grundy total;
  std::vector<Heaps> heaps;                // each distinct length
  std::vector<Grundy> values = {};         // of those
  std::vector<RatedHeapMove> moves = {};   // a winning one for each distinct length that has one
  std::optional<RatedHeapMove> best = {};  // nothing if the game is over
  std::optional<MoveList<RatedHeapMove>> all = {};
};

/// Takes the distinct lengths of a position.
HeapAnalysis analyze(const HeapOracle& oracle, std::vector<Heaps> distinct);

/// Of the moves in these runs of neighbouring heaps.
MoveList<RatedHeapMove> list_moves(const HeapOracle& oracle, std::span<const Heaps> runs, Grundy total);

}  // namespace fg
