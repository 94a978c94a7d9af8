#include "base/error.h"
#include "generator/cli/period_report.h"
#include "generator/cli/verbs.h"

namespace fg::gen {
namespace {

void run_period(const Arguments& arguments, Output& out) {
  ProgressBar bar(kProgram);
  Job job = job_for(arguments, bar);
  const Game game = parse_game(arguments.operand);
  if (std::holds_alternative<TwoFour>(game.kind)) {
    fail(Fault::usage, "period is for heap games; build twofour proves that game's threshold");
  }
  const PeriodRequest request{
      .game = game,
      .max = arguments.number("max", 0, kLongestSearch).value_or(kLongestSearch),
      .memory = arguments.number("memory", kMinSearchMemory, UINT64_MAX).value_or(kDefaultSearchMemory),
      .time_limit = arguments.seconds("seconds"),
      .checkpoint_folder = arguments.text("checkpoint")};
  job.progress = [&, deadline = Deadline(request.time_limit)](double share_done) {
    const auto heap = static_cast<uint64_t>(share_done * static_cast<double>(request.max + 1));
    bar.show(std::max(share_done, deadline.share_passed()), concat("heap ", heap));
  };
  const PeriodReport found = find_period(request, job);
  bar.erase();
  const auto write = arguments.has("json") ? write_period_json : write_period_text;
  write(found, out);
  if (found.end != PeriodReport::End::memory) return;
  fail(Fault::system, "the values are certain up to heap ", found.content.longest_heap,
       "; the next needs more of them than ", request.memory, " bytes can keep. Give more --memory");
}

}  // namespace

Verb period_verb() {
  return {
      "period",
      "GAME",
      run_period,
      "  foregone-gen period GAME [--max M] [--seconds S] [--memory BYTES] [--threads T]\n"
      "                           [--checkpoint DIR] [--json]\n",
      "Finds and proves a heap game's period, without writing a table.",
      "  foregone-gen period 0.454\n  foregone-gen period grundy --seconds 60 --checkpoint work --json\n",
      {{"max", "M", "the largest heap to solve (default and most: 2^62)"},
       {"seconds", "S", "stop after so long"},
       {"memory", "BYTES", "the memory for values (default 2^28); past it, the middle ones are forgotten"},
       kThreadsOption,
       kCheckpointOption,
       {"json", nullptr, "print one JSON object"}}};
}

}  // namespace fg::gen
