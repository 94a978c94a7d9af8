#include "generator/store/build.h"
#include "base/error.h"
#include "base/overloaded.h"
#include "generator/cli/verbs.h"
#include "tables/heap/octal.h"
#include "tables/twofour/index.h"

namespace fg::gen {
namespace {

void read_twofour_options(const Arguments& arguments, BuildRequest& request) {
  request.max = arguments.number("max", 1, kMaxTablePiles).value_or(kDefaultTablePiles);
  if (arguments.has("from") || arguments.has("seconds")) {
    fail(Fault::usage,
         "--from and --seconds are for heap games; twofour stops and carries on with --checkpoint");
  }
  arguments.number("format", 1, 1);  // it has no other
}

void read_heap_options(const Arguments& arguments, const HeapRules& rules, BuildRequest& request) {
  const auto max = arguments.number("max", 0, kLongestTableHeap);
  const uint32_t oldest_format = spell_octal(rules) ? 1 : kNewestFormat;
  request.heap_format =
      static_cast<uint32_t>(arguments.number("format", oldest_format, kNewestFormat).value_or(kNewestFormat));
  request.time_limit = arguments.seconds("seconds");
  if (const auto file = arguments.text("from")) request.earlier = open_table(*file);
  // A table that is extended in place must not shrink for want of an option.
  const auto* earlier = request.earlier ? std::get_if<HeapContent>(&request.earlier->content()) : nullptr;
  request.max = max.value_or(std::max(kDefaultTableHeap, earlier != nullptr ? earlier->longest_heap : 0));
}

void run_build(const Arguments& arguments, Output& out) {
  ProgressBar bar(kProgram);
  const Job job = job_for(arguments, bar);
  const Game game = parse_game(arguments.operand);
  BuildRequest request{.game = game,
                       .path = arguments.text("out").value_or(table_names(game).front()),
                       .checkpoint_folder = arguments.text("checkpoint")};
  match(
      game.kind, [&](TwoFour) { read_twofour_options(arguments, request); },
      [&](const HeapGame& heaps) { read_heap_options(arguments, heaps.rules, request); });
  out.print(build(request, job));
}

}  // namespace

Verb build_verb() {
  return {
      "build",
      "GAME",
      run_build,
      "  foregone-gen build GAME [-o FILE] [--max M] [--threads T] [--checkpoint DIR]\n"
      "                          [--from FILE] [--seconds S]\n",
      "Solves a game, proves its repetition if the range allows, and writes its table.",
      "  foregone-gen build twofour --max 255 -o big.fgt\n  foregone-gen build 0.16 --checkpoint work\n",
      {{"out,o", "FILE", "the table to write (default: GAME.fgt)"},
       {"max", "M",
        "the most piles (default 30, up to 1000), or the largest heap (default 1048576, up to 2147483648); "
        "a heap game stops once its period is proved"},
       kThreadsOption,
       kCheckpointOption,
       {"from", "FILE", "extend this table of the heap game; it may be the one to write"},
       {"seconds", "S", "stop solving a heap game after so long, and write the table as far as it got"},
       {"format", "1|2", "the table's format; release 1.0 reads only 1 (default: 2 for a heap game)"}}};
}

}  // namespace fg::gen
