// The fast path answers games that stand one to a line in plain text. It stops before the first line that is
// anything else, right or wrong, and leaves that line to the lexer. So it has no errors of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/cpu.h"
#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"

namespace fg {

/// Whole lines that were answered, blank ones included.
struct Run {
  uint64_t bytes = 0, lines = 0, games = 0;
  uint64_t answer_bytes = 0;
};

constexpr size_t answer_room(size_t text_bytes) { return text_bytes * 3 / 2 + 8; }

/// Answers from the start of a line, into answer_room(text.size()) bytes. Threads may call it at once.
using FastPath = std::function<Run(std::string_view text, char* answers)>;

/// The oracle must outlive the result.
FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa);
FastPath heap_fast_path(const HeapOracle& oracle, Isa isa);

/// The contests' answers.
constexpr std::string_view twofour_answer(int64_t margin) {
  return margin > 0 ? "1\n" : margin < 0 ? "2\n" : "0\n";
}
constexpr std::string_view heap_answer(Grundy total) { return total != 0 ? "Alice\n" : "Bob\n"; }

}  // namespace fg
