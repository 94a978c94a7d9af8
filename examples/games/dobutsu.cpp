// Dōbutsu shōgi, by Madoka Kitao and Maiko Fujita, as Tetsuro Tanaka solved it in 2009.
//
// The board has four ranks of three squares, numbered from the mover's home rank. A state is the twelve
// squares, and then how many chicks, elephants and giraffes the mover has in hand; the opponent holds the
// rest. Of a board and its mirror image, only the lesser is named.
#include <algorithm>
#include <foregone/rules.hpp>

struct Rules {
  using State = std::array<std::int64_t, 15>;
  static constexpr auto values = foregone::Values::outcome;

  // A square is empty, or has one of the mover's pieces, or one of the opponent's plus kTheirs.
  static constexpr int kEmpty = 0, kChick = 1, kElephant = 2, kGiraffe = 3, kHen = 4, kLion = 5, kTheirs = 5;
  static constexpr int kSquares = 12, kLastRank = 9;
  static constexpr State max = {10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 2, 2, 2};

  // Each piece's steps, as a picture of the squares around it: an octal digit is a rank, the first one ahead.
  static constexpr std::array<int, 6> kSteps = {0, 0200, 0505, 0252, 0752, 0757};

  static bool is_mine(std::int64_t piece) { return piece != kEmpty && piece <= kLion; }
  // The coordinate that counts such a piece in hand. A hen is taken as a chick.
  static std::size_t hand(std::int64_t piece) { return static_cast<std::size_t>(kSquares + (piece - 1) % 3); }

  static void for_each_step(const State& state, auto visit) {
    for (std::size_t from = 0; from < kSquares; ++from) {
      if (!is_mine(state[from])) continue;
      for (std::size_t step = 0; step < 9; ++step) {
        const std::size_t rank = from / 3 + step / 3 - 1, file = from % 3 + step % 3 - 1;
        const bool can_step = (kSteps[static_cast<std::size_t>(state[from])] >> step & 1) != 0;
        if (can_step && rank < 4 && file < 3 && !is_mine(state[3 * rank + file]))
          visit(from, 3 * rank + file);
      }
    }
  }

  static State for_opponent(const State& state) {
    State turned{}, mirrored{};
    for (std::size_t i = kSquares; i < state.size(); ++i) turned[i] = 2 - state[i];
    for (std::size_t square = 0; square < kSquares; ++square) {
      const std::int64_t piece = state[kSquares - 1 - square];
      turned[square] = piece == kEmpty ? kEmpty : (piece + kTheirs - 1) % 10 + 1;
      if (piece != kEmpty && piece % kTheirs != 0) --turned[hand(piece % kTheirs)];
    }
    mirrored = turned;
    for (std::size_t left = 0; left < kSquares; left += 3) std::swap(mirrored[left], mirrored[left + 2]);
    return std::min(turned, mirrored);
  }

  static void starts(auto& start) {
    start(for_opponent({kElephant, kLion, kGiraffe, kEmpty, kChick, kEmpty, kEmpty, kTheirs + kChick, kEmpty,
                        kTheirs + kGiraffe, kTheirs + kLion, kTheirs + kElephant}));
  }

  // The mover wins by taking the lion, and otherwise loses if that has reached the home rank.
  static std::optional<foregone::Outcome> end(State state) {
    bool takes_lion = false;
    for_each_step(state, [&](std::size_t, std::size_t to) { takes_lion |= state[to] == kTheirs + kLion; });
    if (takes_lion) return foregone::Outcome::win;
    if (std::count(&state[0], &state[3], kTheirs + kLion) != 0) return foregone::Outcome::loss;
    return std::nullopt;
  }

  static void moves(State state, auto& move) {
    for_each_step(state, [&](std::size_t from, std::size_t to) {
      State next = state;
      if (state[to] != kEmpty) ++next[hand(state[to] - kTheirs)];
      next[to] = state[from] == kChick && to >= kLastRank ? kHen : state[from];
      next[from] = kEmpty;
      move(for_opponent(next));
    });
    for (const int piece : {kChick, kElephant, kGiraffe}) {
      for (std::size_t to = 0; to < kSquares && state[hand(piece)] > 0; ++to) {
        if (state[to] != kEmpty) continue;
        State next = state;
        --next[hand(piece)];
        next[to] = piece;
        move(for_opponent(next));
      }
    }
  }
};
