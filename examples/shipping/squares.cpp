// Take a square number from the heap.
#include <foregone/rules.hpp>

#ifndef SIZE
#define SIZE 100
#endif

struct Rules {
  using State = std::array<std::int64_t, 1>;
  static constexpr auto values = foregone::Values::grundy;
  static constexpr State max = {SIZE};

  static void moves(State state, auto& move) {
    const auto [heap] = state;
    for (std::int64_t root = 1; root * root <= heap; ++root) move({heap - root * root});
  }
};
