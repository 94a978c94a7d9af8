#pragma once

#include "judge/check/check.h"

namespace fg {

/// For a terminal: whatever the program wrote is cut short, and its control characters are made harmless.
void write_check_text(const OpenGame& game, const Check& check, Output& out);

void write_check_json(const OpenGame& game, const Check& check, Output& out);

}  // namespace fg
