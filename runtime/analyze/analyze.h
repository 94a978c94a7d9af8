// Says who wins a position, and why: as text for people, or as a line of JSON.
#pragma once

#include <functional>

#include "base/file.h"
#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"
#include "runtime/input/lexer.h"

namespace fg {

/// Reads the position on the lexer's line and writes its analysis. If it fails, it has written nothing.
void analyze(const TwoFourOracle& oracle, Lexer& lexer, bool json, Output& out);
void analyze(const HeapOracle& oracle, Lexer& lexer, bool json, Output& out);

/// Calls `analyze_line` for each line that is not blank, or for the only line if `single`. A bad line is
/// reported, and the rest are still answered. False if there was one.
bool analyze_lines(Source& source, bool single, bool json, Output& out, const Notify& notify,
                   const std::function<void(Lexer&)>& analyze_line);

}  // namespace fg
