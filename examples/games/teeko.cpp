// Teeko, by John Scarne. On a board of 5 x 5, the players drop four pieces each, in turn, and then slide one
// a step in any of the eight directions. Four in a line, or in a square of 2 x 2, win.
//
// A state is the mover's pieces and the opponent's, each with a bit for each square. Of the board's eight
// rotations and reflections, only the least is named.
#include <algorithm>
#include <bit>
#include <foregone/rules.hpp>

struct Rules {
  using State = std::array<std::int64_t, 2>;
  using Board = std::uint64_t;
  static constexpr auto values = foregone::Values::outcome;
  static constexpr Board kBoard = (1 << 25) - 1, kLeftEdge = kBoard / 31;
  static constexpr State max = {kBoard, kBoard};

  // The squares whose neighbour to the right is in the set, and those whose neighbour to the left is.
  static Board left_of(Board squares) { return (squares & ~kLeftEdge) >> 1; }
  static Board right_of(Board squares) { return squares << 1 & kBoard & ~kLeftEdge; }

  // A square as a bit, on each of the eight images of the board.
  static constexpr auto kImages = [] {
    std::array<std::array<Board, 8>, 25> images{};
    for (unsigned square = 0; square < 25; ++square) {
      for (unsigned i = 0; i < 8; ++i) {
        const unsigned x = (i & 1) != 0 ? 4 - square % 5 : square % 5;
        const unsigned y = (i & 2) != 0 ? 4 - square / 5 : square / 5;
        images[square][i] = Board{1} << ((i & 4) != 0 ? 5 * x + y : 5 * y + x);
      }
    }
    return images;
  }();

  static const auto& images_of(Board squares) {
    return kImages[static_cast<unsigned>(std::countr_zero(squares))];
  }

  static void starts(auto& start) { start({0, 0}); }

  static std::optional<foregone::Outcome> end(State state) {
    const auto theirs = static_cast<Board>(state[1]);
    const Board across = theirs & left_of(theirs), down = theirs & theirs >> 5;
    const Board falling = theirs & left_of(theirs) >> 5, rising = theirs & right_of(theirs) >> 5;
    const Board fours = (across & left_of(left_of(across))) | (down & down >> 10) | (across & across >> 5) |
                        (falling & left_of(left_of(falling)) >> 10) |
                        (rising & right_of(right_of(rising)) >> 10);
    return fours != 0 ? std::optional(foregone::Outcome::loss) : std::nullopt;
  }

  static void moves(State state, auto& move) {
    const auto mine = static_cast<Board>(state[0]), theirs = static_cast<Board>(state[1]);
    // Each image of the state as the opponent will see it: the opponent's pieces above the mover's.
    std::array<Board, 8> images{};
    for (Board left = mine | theirs; left != 0; left &= left - 1) {
      const int shift = (left & -left & theirs) != 0 ? 25 : 0;
      for (unsigned i = 0; i < 8; ++i) images[i] |= images_of(left)[i] << shift;
    }
    const auto put = [&](const std::array<Board, 8>& lifted, Board squares) {
      for (squares &= kBoard & ~(mine | theirs); squares != 0; squares &= squares - 1) {
        Board least = ~Board{0};
        for (unsigned i = 0; i < 8; ++i) {
          least = std::min(least, images[i] ^ lifted[i] ^ images_of(squares)[i]);
        }
        move({static_cast<std::int64_t>(least >> 25), static_cast<std::int64_t>(least & kBoard)});
      }
    };
    if (std::popcount(mine) < 4) return put({}, kBoard);
    for (Board left = mine; left != 0; left &= left - 1) {
      const Board piece = left & -left, row = piece | left_of(piece) | right_of(piece);
      put(images_of(piece), row | row << 5 | row >> 5);
    }
  }
};
