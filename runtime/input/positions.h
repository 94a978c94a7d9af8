// Reads a POSITION: the rest of the lexer's line, in which X^K is K copies of X.
#pragma once

#include "runtime/games/heap_position.h"
#include "runtime/games/twofour_position.h"
#include "runtime/input/lexer.h"

namespace fg {

/// The position can be played on for `depth` moves.
TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth);

/// Calls add(length, copies) for each word.
void read_lengths(Lexer& lexer, bool real_lengths, const std::function<void(const Length&, uint64_t)>& add);

HeapPosition read_heap_position(Lexer& lexer, bool real_lengths);

}  // namespace fg
