// A solved heap game as a table.
#pragma once

#include "generator/heap/solve.h"
#include "generator/store/table_writer.h"

namespace fg {

/// The result refers to `solved`. Format 1 is for an octal game only: it records no sparse space, and no
/// period that Guy and Smith's theorem does not prove within the table.
NewTable heap_table(const SolvedHeaps& solved, uint32_t format, int threads);

inline std::string encode_heaps(const SolvedHeaps& solved, uint32_t format = kNewestHeapFormat) {
  return encode_table(heap_table(solved, format, 1));
}

}  // namespace fg
