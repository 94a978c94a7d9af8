#pragma once

#include "base/file.h"
#include "tables/format.h"

namespace fg {

/// Checks every checksum of the table, and describes it.
void write_info(const TableImage& image, bool json, Output& out);

}  // namespace fg
