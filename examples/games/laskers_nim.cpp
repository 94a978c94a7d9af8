// Lasker's Nim: take any number from a heap, or split it in two.
#include <foregone/rules.hpp>

#ifndef SIZE
#define SIZE 10000
#endif

struct Rules {
  using State = std::array<std::int64_t, 1>;
  static constexpr auto values = foregone::Values::grundy;
  static constexpr State max = {SIZE};

  static void moves(State state, auto& move) {
    const auto [heap] = state;
    for (std::int64_t left = 0; left < heap; ++left) move({left});
    for (std::int64_t part = 1; part <= heap / 2; ++part) move({part}, {heap - part});
  }
};
