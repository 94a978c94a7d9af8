// An analysis as text for people, or as a line of JSON.
#pragma once

#include "base/output.h"
#include "runtime/game/analysis.h"

namespace fg {

void write_analysis_text(const Analysis& analysis, Output& out);
void write_analysis_json(const Analysis& analysis, Output& out);

}  // namespace fg
