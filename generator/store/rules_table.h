// A user's solved game as a table, for save_table() or encode_table().
#pragma once

#include "generator/rules/solve/solution.h"
#include "generator/store/table_writer.h"

namespace fg {

/// The solution must outlive the result.
inline NewTable rules_table(const rules::Solution& solution, int threads) {
  // Keys and their values repeat at a distance, which a larger block can find.
  const unsigned shift = solution.content().layout == StateLayout::box ? kBlockShift : 16;
  return {.header = {.content = solution.content(), .format = kRulesFormat, .block_shift = shift},
          .block = [&solution,
                    shift](uint64_t index) { return solution.read(index << shift, uint64_t{1} << shift); },
          .threads = threads};
}

}  // namespace fg
