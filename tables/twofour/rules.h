// The rules of TwoFour, on canonical states.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace fg {

/// The largest position.
constexpr int64_t kMaxPiles = 1'000'000'000'000'000;
constexpr int kMaxBalls = 4;

/// All that matters about a pile. A two is the mover's or the opponent's.
enum class Pile : uint8_t { zero, one, three, four, mine, theirs };

constexpr std::array<Pile, 6> kPiles = {Pile::zero,   Pile::one,   Pile::mine,
                                        Pile::theirs, Pile::three, Pile::four};

constexpr int balls(Pile pile) { return std::array{0, 1, 3, 4, 2, 2}[static_cast<size_t>(pile)]; }

/// The pile that a move leaves with so many balls: a two is the mover's.
constexpr Pile pile_of(int balls) {
  return std::array{Pile::zero, Pile::one, Pile::mine, Pile::three, Pile::four}[static_cast<size_t>(balls)];
}

/// How many piles there are of each kind, as the player to move sees them.
struct State {
  int64_t zeros = 0, ones = 0, threes = 0, fours = 0, mine = 0, theirs = 0;

  constexpr int64_t& operator[](Pile pile) {
    switch (pile) {
      case Pile::zero: return zeros;
      case Pile::one: return ones;
      case Pile::three: return threes;
      case Pile::four: return fours;
      case Pile::mine: return mine;
      default: return theirs;
    }
  }

  constexpr int64_t twos() const { return mine + theirs; }
  constexpr int64_t piles() const { return zeros + ones + threes + fours + twos(); }
  /// The balls that the small piles lack, and that the large ones hold beyond two. The two are equal.
  constexpr int64_t deficit() const { return 2 * zeros + ones; }
  constexpr int64_t surplus() const { return threes + 2 * fours; }
  /// Whether the piles hold two balls each on average, as those of every position must.
  constexpr bool is_balanced() const { return deficit() == surplus(); }
  constexpr bool is_over() const { return deficit() == 0; }
  /// The margin if the game ended here.
  constexpr int64_t lead() const { return mine - theirs; }

  bool operator==(const State&) const = default;
};

/// The same piles as an opening: the twos are shared evenly, and an odd one goes to player 2.
constexpr State as_opening(State state) {
  const int64_t twos = state.twos();
  state.mine = twos / 2;
  state.theirs = twos - state.mine;
  return state;
}

/// A ball goes from a pile to one that has at least two balls fewer.
struct MoveKind {
  Pile from, to;
};

constexpr int kMinGap = 2;
constexpr bool allows(int from_balls, int to_balls) { return from_balls - to_balls >= kMinGap; }

/// Every kind of move. Among equally good moves, the earlier is preferred.
constexpr std::array<MoveKind, 8> kMoveKinds = {{{Pile::three, Pile::one},
                                                 {Pile::three, Pile::zero},
                                                 {Pile::four, Pile::one},
                                                 {Pile::theirs, Pile::zero},
                                                 {Pile::four, Pile::theirs},
                                                 {Pile::four, Pile::zero},
                                                 {Pile::mine, Pile::zero},
                                                 {Pile::four, Pile::mine}}};

constexpr bool is_legal(State state, MoveKind move) { return state[move.from] > 0 && state[move.to] > 0; }

/// The state after the move, still as the player who made it sees it.
constexpr State moved(State state, MoveKind move) {
  --state[move.from];
  --state[move.to];
  ++state[pile_of(balls(move.from) - 1)];
  ++state[pile_of(balls(move.to) + 1)];
  return state;
}

/// The state after the move, as the next player sees it.
constexpr State successor(const State& state, MoveKind move) {
  const State next = moved(state, move);
  return {next.zeros, next.ones, next.threes, next.fours, next.theirs, next.mine};
}

// The solver's sweep and the fold's proof rely on these.
static_assert(std::ranges::all_of(kMoveKinds, [](MoveKind move) {
  const State change = moved({}, move);
  const bool leads_back = change.deficit() == -1 || (change.deficit() == 0 && change.twos() == -1);
  return allows(balls(move.from), balls(move.to)) && move.from != move.to && change.is_balanced() &&
         leads_back;
}));

}  // namespace fg
