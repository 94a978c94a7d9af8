// The analysis of a position of any game. runtime/report/ renders it.
#pragma once

#include "runtime/game/position.h"

namespace fg {

using Analysis = std::variant<TwoFourAnalysis, HeapAnalysis>;

/// Whether the analysis also lists every move, as far as kMaxListedMoves.
enum class Listing { usual, all };

/// Of the position on the rest of the lexer's line, in bounded memory.
Analysis analyze(const Oracle& oracle, Lexer& lexer, Listing listing = Listing::usual);

Analysis analyze(const Position& position, Listing listing = Listing::usual);

}  // namespace fg
