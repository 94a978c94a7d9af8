// A solved heap game as a table file.
#pragma once

#include "generator/heap/solve.h"
#include "tables/header.h"

namespace fg {

// Format 1 is for an octal game only. It records no sparse space, and no period that Guy and Smith's theorem
// does not prove within the table.

/// Replaces the file, writing each block as it is compressed. Returns the header that it wrote.
Header save_heaps(const SolvedHeaps& solved, const std::string& path, uint32_t format = kNewestFormat);

/// The same bytes, in memory.
std::string encode_heaps(const SolvedHeaps& solved, uint32_t format = kNewestFormat);

}  // namespace fg
