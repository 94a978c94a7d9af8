#include "generator/verify/verify.h"

#include "base/overloaded.h"
#include "os/threads.h"

namespace fg {

std::string verify(const Table& table, const Job& job) {
  const TableImage& image = table.image().value();
  parallel_for(image.block_count(), job.threads, [&image](uint64_t block) { image.decode(block); });
  const std::string report = match(
      table.content(), [&](const TwoFourContent&) { return verify_twofour(table, job); },
      [&](const HeapContent&) { return verify_heaps(table, job); },
      [](const RulesContent&) { return std::string("values:    not checked; that needs --rules\n"); });
  return concat(printable(table.name()), ": ", describe_game(table.content()),
                ", verified\nchecksums: ", counted(image.block_count(), "block"), ", intact\n", report);
}

}  // namespace fg
