// Wythoff's game: take from either heap, or the same number from both.
#include <foregone/rules.hpp>

#ifndef SIZE
#define SIZE 1000
#endif

struct Rules {
  using State = std::array<std::int64_t, 2>;
  static constexpr auto values = foregone::Values::grundy;
  static constexpr State max = {SIZE, SIZE};

  static void moves(State state, auto& move) {
    const auto [a, b] = state;
    for (std::int64_t k = 1; k <= a; ++k) move({a - k, b});
    for (std::int64_t k = 1; k <= b; ++k) move({a, b - k});
    for (std::int64_t k = 1; k <= a && k <= b; ++k) move({a - k, b - k});
  }
};
