// The fast path answers games that stand one to a line in plain text. It stops before the first line that is
// anything else, right or wrong, and leaves that line to the lexer. So it has no errors of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/vectors.h"
#include "runtime/contest/answers.h"
#include "runtime/heap/oracle.h"
#include "runtime/twofour/oracle.h"

namespace fg {

/// Whole lines that were answered, blank ones included.
struct Run {
  uint64_t bytes = 0, lines = 0, games = 0;
  uint64_t answer_bytes = 0;
  uint64_t same_lines = 0;  // the games that the kernel of that name answered

  Run& operator+=(const Run& next) {
    return *this = {bytes + next.bytes, lines + next.lines, games + next.games,
                    answer_bytes + next.answer_bytes, same_lines + next.same_lines};
  }
};

constexpr size_t answer_room(size_t text_bytes) { return text_bytes * 3 / 2 + 8; }

/// Answers from the start of a line, into answer_room(text.size()) bytes. Threads may call it at once.
using FastPath = std::function<Run(std::string_view text, char* answers)>;

/// The oracle must outlive the result.
FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa);
FastPath heap_fast_path(const HeapOracle& oracle, Isa isa);

}  // namespace fg
