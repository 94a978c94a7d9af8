// The fast path answers games in plain text. It stops before the first game that is anything else, right or
// wrong, and leaves that game to the lexer. So it has no errors of its own.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/vectors.h"
#include "runtime/contest/answers.h"
#include "runtime/heap/oracle.h"
#include "runtime/input/lexer.h"
#include "runtime/twofour/oracle.h"

namespace fg {

enum class Layout {
  game_a_line,
  games_over_lines,  // a game may take several lines, but ends with one
  inside_line,       // a game ends where the next starts, and the text stops at the end of the line
};

/// How the text is taken to look.
struct Form {
  Layout layout = Layout::game_a_line;
  Dialect dialect = Dialect::loose;
};

/// Whole games that were answered, and the lines that ended with or among them.
struct Run {
  uint64_t bytes = 0, lines = 0, games = 0;
  uint64_t words = 0;  // needed only inside a line
  uint64_t answer_bytes = 0;
  uint64_t same_lines = 0;  // the games that the kernel of that name answered

  Run& operator+=(const Run& next) {
    return *this = {bytes + next.bytes,
                    lines + next.lines,
                    games + next.games,
                    words + next.words,
                    answer_bytes + next.answer_bytes,
                    same_lines + next.same_lines};
  }
};

/// An answer is stored as a whole word.
constexpr size_t kAnswerSlack = sizeof(uint64_t);

/// The longest answer for its game is that to "0\n".
constexpr size_t answer_room(size_t text_bytes) { return text_bytes * 2 + kAnswerSlack; }
static_assert(heap_answer(0).size() <= 2 * std::string_view("0\n").size() &&
              heap_answer(1).size() <= 2 * std::string_view("1 1\n").size());

/// Answers from the start of a game, into answer_room(text.size()) bytes. Threads may call it at once.
using FastPath = std::function<Run(std::string_view text, Form form, char* answers)>;

/// The oracle must outlive the result.
FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa);
FastPath heap_fast_path(const HeapOracle& oracle, Isa isa);

}  // namespace fg
