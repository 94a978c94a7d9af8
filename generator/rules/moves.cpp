#include "generator/rules/moves.h"

#include <algorithm>

#include "base/error.h"

namespace fg::rules {
namespace {

Value value_after(const RatedMove& move, const RulesOracle& oracle) {
  Value next = 0;
  for (const std::vector<int64_t>& part : move.parts) next ^= oracle.value(part);
  const ValueKind kind = oracle.content().kind;
  if (kind == ValueKind::grundy) return next;
  if (kind == ValueKind::outcome) {
    return outcome_value(opposite(outcome_of(kind, next)), distance_of(next) + 1);
  }
  Value score = 0;
  if (__builtin_add_overflow(move.gain, move.again ? next : -next, &score)) {
    fail(Fault::bad_input, "the score of the move to ", state_text(move.parts[0]), " overflows");
  }
  return score;
}

// The winner hurries and the loser delays, so among wins or among losses the lower value is the better.
bool is_better(ValueKind kind, Value one, Value other) {
  if (kind == ValueKind::score) return one > other;
  if (kind == ValueKind::grundy || outcome_of(kind, one) == outcome_of(kind, other)) return one < other;
  return one > other;
}

}  // namespace

void require_same_shape(const Rules& rules, const Table& table) {
  const auto* content = std::get_if<RulesContent>(&table.content());
  if (content == nullptr) {
    fail(Fault::bad_input, table.name(), " was not built from rules: it is for ",
         describe_game(table.content()));
  }
  if (content->kind == rules.kind && content->box == rules.box) return;
  const auto shape = [](ValueKind kind, const Box& box) {
    return concat(kind_word(kind), " values up to the state ", state_text(box.max()));
  };
  fail(Fault::bad_input, table.name(), " is not a table of these rules: it has ",
       shape(content->kind, content->box), ", and they have ", shape(rules.kind, rules.box));
}

RatedState rate_moves(const Rules& rules, const RulesOracle* oracle, Coordinates state) {
  if (oracle != nullptr) require_same_shape(rules, oracle->table());
  const auto key = rules.box.key_of(state);
  if (!key) fail(Fault::bad_input, state_text(state), " is out of the box: ", rules.box.why_outside(state));

  RatedState rated;
  if (oracle != nullptr) rated.value = oracle->value(state);
  MoveLister lister(rules);
  rated.ending = lister.ask(*key);
  lister.for_each_move([&](const ListedMove& listed) {
    RatedMove move{.parts = {}, .gain = listed.gain, .again = listed.again};
    for (const Word word : listed.words) move.parts.push_back(rules.box.state_of(ListedMove::key_in(word)));
    if (oracle != nullptr) move.value = value_after(move, *oracle);
    rated.moves.push_back(std::move(move));
  });
  std::ranges::stable_sort(rated.moves, [&](const RatedMove& one, const RatedMove& other) {
    return is_better(rules.kind, one.value.value_or(0), other.value.value_or(0));
  });
  return rated;
}

}  // namespace fg::rules
