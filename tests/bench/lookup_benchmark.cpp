// What `foregone lookup TABLE INPUT` does, with a count of the blocks that it decodes.
#include <cstdio>

#include "base/deadline.h"
#include "runtime/cli/lookup.h"

int main(int argc, char** argv) {
  if (argc != 3) return std::fputs("usage: lookup_benchmark TABLE INPUT\n", stderr), 2;
  const fg::Deadline stopwatch;
  const auto table = fg::open_table(argv[1]);
  const fg::File input(argv[2]);
  fg::Source source(input.descriptor(), argv[2]);
  fg::Output discarded([](std::string_view) {});
  fg::Lookup(table, discarded).answer_all(source, [](const std::string&) {});
  std::printf("%.2f s; %lu decodings of %lu blocks\n", stopwatch.elapsed().count(), table->bytes().refills(),
              table->image().value().block_count());
}
