// No table crashes a reader, even with every checksum made right.
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

namespace {

void probe_heaps(const fg::Table& table) {
  const fg::HeapOracle oracle(table, table.header().rules == fg::parse_octal("4.4"));
  for (const uint64_t heap : {uint64_t{0}, table.header().max, table.header().max + 1, fg::kLongestHeap}) {
    fg::HeapPosition position;
    position.add(fg::Length(heap), 1);
    fg::attempt([&] { oracle.best_move(position); });
  }
}

void probe_twofour(const fg::Table& table) {
  const fg::TwoFourOracle oracle(table);
  const auto half = static_cast<int64_t>(table.header().max / 2);
  for (const int64_t count : {int64_t{0}, half, half + 1, fg::kMostPiles / 8}) {
    fg::attempt([&] { oracle.moves({.zeros = count, .fours = count}); });
    fg::attempt([&] { oracle.moves({count, count, count, count, count, count}); });
  }
}

}  // namespace

void fuzz(std::string_view input) {
  std::string resealed(input);
  fg::reseal(resealed);
  for (const std::string_view bytes : {input, std::string_view(resealed)}) {
    const fg::Result result = fg::attempt([bytes] {
      const fg::Table table(bytes, "table");
      table.header().rules ? probe_heaps(table) : probe_twofour(table);
    });
    require(!result.fault || result.fault == fg::Fault::damaged_table);
  }
}
