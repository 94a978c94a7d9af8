#pragma once

#include "runtime/game/analysis.h"

namespace fg {

struct AnalyzeOptions {
  bool single = false;  // the source is one position from the command line, not a file of them
  bool json = false;
  Listing listing = Listing::usual;
  Notify notify;
};

/// Writes the analysis of each line that is not blank. A bad line is reported, and the rest are still
/// answered. False if there was one.
bool analyze_lines(const Oracle& oracle, Source& source, Output& out, const AnalyzeOptions& options);

}  // namespace fg
