// A POSITION as text: the rest of a line, in which X^K is K copies of X.
#pragma once

#include "base/error.h"
#include "runtime/heap/position.h"
#include "runtime/input/lexer.h"
#include "runtime/twofour/position.h"

namespace fg {

/// The position can be played on for `depth` moves.
TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth = kMaxPiles);

/// Calls add(length, copies) for each word. There may be none.
void read_lengths(Lexer& lexer, Lengths lengths, size_t max_places,
                  const std::function<void(const Length&, uint64_t)>& add);

/// These read back as the same position, with the same numbers.
std::string position_text(const TwoFourPosition& position);
std::string position_text(const HeapPosition& position);

/// Calls read(lexer) on text that must be one line. The noun is for a message.
template <class Read>
auto read_line(std::string_view text, std::string_view noun, Read read) {
  Source source(text, std::string(noun));
  Lexer lexer(source);
  auto result = read(lexer);
  if (lexer.find_word()) fail(Fault::bad_input, "a ", noun, " is one line");
  return result;
}

}  // namespace fg
