// Reads the layout of runtime/contest/game.h, and answers each game as it goes: one may not fit in memory.
#pragma once

#include "base/error.h"
#include "runtime/contest/answers.h"
#include "runtime/contest/limits.h"
#include "runtime/game/open_game.h"

namespace fg {

/// Where the numbers come from. It decides what may stand between them.
template <class Reader>
concept NumberReader = requires(Reader reader, Range range, std::string_view what, Lengths lengths) {
  reader.number(range, what);
  reader.length(lengths);  // its integer part
};

struct TwoFourGrammar {
  const TwoFourOracle& oracle;
  const Limits& limits;
  uint64_t piles = 0;

  /// Returns the number of games.
  uint64_t read_header(NumberReader auto& in) {
    piles = in.number(limits.piles, "the number of piles");
    return in.number(limits.twofour_games, "the number of games");
  }

  std::string_view answer_game(NumberReader auto& in) const {
    std::array<int64_t, kMaxBalls + 1> of_size{};
    for (uint64_t pile = 0; pile < piles; ++pile) ++of_size[in.number({0, kMaxBalls}, "a pile")];
    const State state{.zeros = of_size[0],
                      .ones = of_size[1],
                      .threes = of_size[3],
                      .fours = of_size[4],
                      .mine = of_size[2]};
    require_balanced(state);
    return twofour_answer(oracle.margin(as_opening(state)));
  }
};

struct HeapGrammar {
  const HeapOracle& oracle;
  const Limits& limits;

  uint64_t read_header(NumberReader auto& in) const {
    return in.number(limits.heap_games, "the number of games");
  }

  std::string_view answer_game(NumberReader auto& in) const {
    uint64_t total_length = 0;  // it can wrap only where it has no limit
    Grundy total = 0;
    for (uint64_t left = in.number(limits.lengths, "the count of lengths"); left > 0; --left) {
      const uint64_t length = in.length(oracle.lengths());
      total_length += length;
      if (total_length > limits.total_length) {
        fail(Fault::bad_input, "the total length reaches ", total_length, ", over the limit of ",
             limits.total_length);
      }
      total ^= oracle.grundy(length);
    }
    return heap_answer(total);
  }
};

inline TwoFourGrammar grammar_for(const TwoFourOracle& oracle, const Limits& limits) {
  return {oracle, limits};
}
inline HeapGrammar grammar_for(const HeapOracle& oracle, const Limits& limits) { return {oracle, limits}; }

}  // namespace fg
