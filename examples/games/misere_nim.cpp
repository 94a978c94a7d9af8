// Misère Nim on three heaps: take any number from one heap. Who takes the last counter loses.
#include <foregone/rules.hpp>

#ifndef SIZE
#define SIZE 50
#endif

struct Rules {
  using State = std::array<std::int64_t, 3>;
  static constexpr auto values = foregone::Values::outcome;
  static constexpr State max = {SIZE, SIZE, SIZE};

  static std::optional<foregone::Outcome> end(State state) {
    if (state == State{0, 0, 0}) return foregone::Outcome::win;
    return std::nullopt;
  }

  static void moves(State state, auto& move) {
    for (std::size_t heap = 0; heap < state.size(); ++heap) {
      for (State next = state; next[heap]-- > 0;) move(next);
    }
  }
};
