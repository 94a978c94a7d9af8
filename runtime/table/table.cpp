#include "runtime/table/table.h"

#include "base/error.h"

namespace fg {

void Table::require(const Game& game) const {
  if (header().rules == game.rules) return;
  fail(Fault::damaged_table, image_.name(), " is another game's table: it is for ", describe(header().rules),
       ", not ", describe(game.rules));
}

void Table::fail_too_small(std::string_view query, uint64_t max) const {
  const Rules& rules = header().rules;
  fail(Fault::out_of_range, query, " is past ", image_.name(), ", which goes to ", header().max,
       " and proves no ", rules ? "period" : "threshold", "; build a larger one with 'foregone-gen build ",
       code_of(rules), " --max ", max, " -o FILE'");
}

}  // namespace fg
