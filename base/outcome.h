#pragma once

#include <cstdint>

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

}  // namespace fg
