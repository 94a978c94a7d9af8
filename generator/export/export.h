// A table in forms that other programs read.
#pragma once

#include "base/output.h"
#include "generator/export/slice.h"

namespace fg {

enum class ExportFormat { csv, svg, bfile, cpp, python };

struct ExportRequest {
  ExportFormat format = ExportFormat::csv;
  Bounds bounds = {};   // by default the table's own; TwoFour's picture shows the contest's
  bool losing = false;  // only the states in which the player to move loses
};

/// A range that the table cannot answer is refused before any output.
void export_table(const Table& table, const ExportRequest& request, Output& out, const Notify& warn);

}  // namespace fg
