// Tic-tac-toe. A state is the mover's marks and the opponent's, each with a bit for each square.
#include <foregone/rules.hpp>

struct Rules {
  using State = std::array<std::int64_t, 2>;
  static constexpr auto values = foregone::Values::outcome;
  static constexpr std::int64_t kBoard = 0777;  // an octal digit is a row
  static constexpr State max = {kBoard, kBoard};

  static void starts(auto& start) { start({0, 0}); }

  static std::optional<foregone::Outcome> end(State state) {
    const auto [mine, theirs] = state;
    for (const std::int64_t line : {0007, 0070, 0700, 0111, 0222, 0444, 0124, 0421}) {
      if ((theirs & line) == line) return foregone::Outcome::loss;
    }
    if ((mine | theirs) == kBoard) return foregone::Outcome::tie;
    return std::nullopt;
  }

  static void moves(State state, auto& move) {
    const auto [mine, theirs] = state;
    for (std::int64_t square = 1; square <= kBoard; square *= 2) {
      if (((mine | theirs) & square) == 0) move({theirs, mine | square});
    }
  }
};
