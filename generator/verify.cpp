#include "generator/verify.h"

#include "base/error.h"
#include "base/threads.h"

namespace fg {

std::string verify(const Table& table, const Job& job) {
  const TableImage& image = table.image();
  parallel_for(image.block_count(), job.threads, [&image](uint64_t block) { image.decode(block); });
  const std::string report = table.header().rules ? verify_heaps(table, job) : verify_twofour(table, job);
  return concat(printable(image.name()), ": ", describe(table.header().rules),
                ", verified\nchecksums: ", counted(image.block_count(), "block"), ", intact\n", report);
}

void require_recorded(const Table& table, const std::optional<Repetition>& proved) {
  const auto text = [](const std::optional<Repetition>& repetition) {
    return repetition ? concat("period ", repetition->period, " from ", repetition->start) : "no repetition";
  };
  if (table.header().repetition == proved) return;
  fail(Fault::bad_input, table.image().name(), " is wrong: it records ", text(table.header().repetition),
       ", but its values prove ", text(proved));
}

}  // namespace fg
