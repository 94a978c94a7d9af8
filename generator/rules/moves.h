// A state's moves with their values, from the rules and a table of them.
#pragma once

#include "generator/rules/rules.h"
#include "runtime/rules/oracle.h"

namespace fg::rules {

struct RatedMove {
  std::vector<std::vector<int64_t>> parts;  // the next state; with Grundy values, any number of them
  int64_t gain = 0;
  bool again = false;
  /// The xor of the parts' Grundy values, so that 0 wins; or else the outcome or score of the player who
  /// makes the move. Nothing without a table.
  std::optional<Value> value = {};
};

struct RatedState {
  std::optional<Value> value;
  std::optional<Outcome> ending;  // if the rules' `end` gives one
  std::vector<RatedMove> moves;   // best first, and otherwise in the rules' order
};

/// Fails, as bad input, unless the table has the rules' kind of value and their box.
void require_same_shape(const Rules& rules, const Table& table);

/// Without an oracle, the moves have no values. A state that the table lacks is bad input.
RatedState rate_moves(const Rules& rules, const RulesOracle* oracle, Coordinates state);

}  // namespace fg::rules
