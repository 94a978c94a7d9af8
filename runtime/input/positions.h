// Reads a POSITION: the rest of the lexer's line, in which X^K is K copies of X.
#pragma once

#include "base/error.h"
#include "runtime/heap/position.h"
#include "runtime/input/lexer.h"
#include "runtime/twofour/position.h"

namespace fg {

/// The position can be played on for `depth` moves.
TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth = kMostPiles);

HeapPosition read_heap_position(Lexer& lexer, Lengths lengths);

/// The distinct lengths only, so that a long line takes bounded memory.
std::vector<Heaps> read_distinct_heaps(Lexer& lexer, Lengths lengths);

/// Calls read(lexer) on text that must be one line.
template <class Read>
auto read_line(std::string_view text, Read read) {
  Source source(text, "position");
  Lexer lexer(source);
  auto result = read(lexer);
  if (lexer.find_word()) fail(Fault::bad_input, "a position is one line");
  return result;
}

}  // namespace fg
