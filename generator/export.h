// A table in forms that other programs read.
#pragma once

#include "base/file.h"
#include "runtime/table/table.h"

namespace fg {

/// Every state, or every heap, in the table's order.
void write_csv(const Table& table, Output& out);

/// A map of who wins TwoFour's openings.
void draw_openings(const Table& table, Output& out);

/// A plot of a heap game's values, with the periodic part marked. Its size is bounded.
void draw_values(const Table& table, Output& out);

}  // namespace fg
