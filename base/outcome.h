// How a game ends, and moves in order of it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fg {

enum class Outcome { loss = -1, tie = 0, win = 1 };

constexpr Outcome opposite(Outcome outcome) { return static_cast<Outcome>(-static_cast<int>(outcome)); }

constexpr const char* outcome_word(Outcome outcome) {
  return outcome == Outcome::win ? "win" : outcome == Outcome::loss ? "loss" : "tie";
}

constexpr Outcome outcome_of_margin(int64_t margin) {
  return margin > 0 ? Outcome::win : margin < 0 ? Outcome::loss : Outcome::tie;
}

/// For the player to move in a heap game, from the xor of the Grundy values.
constexpr Outcome outcome_of_xor(unsigned total) { return total != 0 ? Outcome::win : Outcome::loss; }

constexpr size_t kMaxListedMoves = 1000;

/// The first moves of a position, which may have too many to list, with the best of them in front.
template <class RatedMove>
struct MoveList {
  std::vector<RatedMove> moves;
  bool is_complete = true;

  /// False if there is no room for it. A better move has a greater merit(move).
  bool add(const RatedMove& move, auto merit) {
    if (moves.size() == kMaxListedMoves) return is_complete = false;
    moves.insert(std::ranges::partition_point(
                     moves, [&](const RatedMove& other) { return merit(other) >= merit(move); }),
                 move);
    return true;
  }
};

}  // namespace fg
