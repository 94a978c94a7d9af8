// The analysis of a position of any game. runtime/report/ renders it.
#pragma once

#include "runtime/game/position.h"

namespace fg {

using Analysis = std::variant<TwoFourAnalysis, HeapAnalysis>;

/// Of the position on the rest of the lexer's line, in bounded memory.
Analysis analyze(const Oracle& oracle, Lexer& lexer);

}  // namespace fg
