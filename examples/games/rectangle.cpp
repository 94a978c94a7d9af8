// Cutting a rectangle: cut any piece in two along a grid line. Who makes a 1 x 1 piece wins.
//
// A strip of width 1 lets the opponent win at once, so cuts that leave one count as no move. The values are
// therefore those of rectangles whose sides are both 2 or more.
#include <foregone/rules.hpp>

#ifndef SIZE
#define SIZE 200
#endif

struct Rules {
  using State = std::array<std::int64_t, 2>;
  static constexpr auto values = foregone::Values::grundy;
  static constexpr State max = {SIZE, SIZE};

  static void moves(State state, auto& move) {
    const auto [width, height] = state;
    for (std::int64_t cut = 2; cut <= width / 2; ++cut) move({cut, height}, {width - cut, height});
    for (std::int64_t cut = 2; cut <= height / 2; ++cut) move({width, cut}, {width, height - cut});
  }
};
