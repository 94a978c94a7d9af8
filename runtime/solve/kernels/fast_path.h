// The fast path answers games in plain text. It stops before the first game that is anything else, right or
// wrong, and leaves that game to the lexer. So it has no errors of its own. A kernel is a pure
// function from text to answers: it knows nothing of the lexer, or of where the text comes from.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "base/vectors.h"
#include "runtime/contest/answers.h"
#include "runtime/heap/oracle.h"
#include "runtime/twofour/oracle.h"

namespace fg {

/// Where a game ends.
enum class Layout {
  one_line,       // at the end of the line on which it starts
  several_lines,  // at the end of that line or a later one
  inside_line,    // where the next game starts; the kernel stops at the end of the line
};

/// Valid text before which a kernel must stop all the same, so that the lexer can give a note on it.
enum class StopAt { nothing, semicolon, thousands_point };

/// The text that a kernel is to accept.
struct TextFormat {
  Layout layout = Layout::one_line;
  bool bare_commas = false;  // numbers are separated by a comma alone, and not by spaces or semicolons
  StopAt stop_at = StopAt::nothing;
};

/// The games that a kernel answered. Their text is a prefix of its input, and ends with a complete game.
struct Answered {
  uint64_t bytes = 0, lines = 0, games = 0;
  uint64_t words = 0;  // needed only for Layout::inside_line
  uint64_t answer_bytes = 0;
  uint64_t same_lines = 0;  // how many of the games answer_same_lines() answered

  Answered& operator+=(const Answered& next) {
    return *this = {bytes + next.bytes,
                    lines + next.lines,
                    games + next.games,
                    words + next.words,
                    answer_bytes + next.answer_bytes,
                    same_lines + next.same_lines};
  }
};

/// An answer is written with one 8-byte store, which may reach past its end.
constexpr size_t kAnswerSlack = sizeof(uint64_t);

/// Answers take at most twice the bytes of their games: the worst case is "0\n", which gets "Bob\n".
constexpr size_t answer_room(size_t text_bytes) { return text_bytes * 2 + kAnswerSlack; }
static_assert(heap_answer(0).size() <= 2 * std::string_view("0\n").size() &&
              heap_answer(1).size() <= 2 * std::string_view("1 1\n").size());

/// Answers from the start of a game, into answer_room(text.size()) bytes. Threads may call it at once.
using FastPath = std::function<Answered(std::string_view text, TextFormat format, char* answers)>;

/// The oracle must outlive the result.
FastPath twofour_fast_path(const TwoFourOracle& oracle, int64_t piles, Isa isa);
FastPath heap_fast_path(const HeapOracle& oracle, Isa isa);

}  // namespace fg
