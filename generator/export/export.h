// A table in forms that other programs read.
#pragma once

#include "base/output.h"
#include "runtime/contest/limits.h"
#include "runtime/game/open_game.h"

namespace fg {

enum class ExportFormat { csv, svg, bfile, cpp, python };

/// The first and the last heap, or number of piles. They default to the table's own range; TwoFour's picture
/// shows the contest's.
struct ExportRequest {
  ExportFormat format = ExportFormat::csv;
  std::optional<uint64_t> first = {}, last = {};
  bool losing = false;  // only the states in which the player to move loses
};

/// A range that the table cannot answer is refused before any output.
void export_table(const Table& table, const ExportRequest& request, Output& out, const Notify& warn);

/// A map of who wins TwoFour's openings.
void draw_openings(const TwoFourOracle& oracle, Range range, Output& out);

/// A plot of a heap game's values, with the periodic part marked. Its size is bounded.
void draw_values(const HeapOracle& oracle, Range range, Output& out);

}  // namespace fg
