#include "generator/cli/verbs.h"

#include <filesystem>

#include "base/error.h"
#include "base/overloaded.h"
#include "generator/cli/period_report.h"
#include "generator/export/cases.h"
#include "generator/export/export.h"
#include "generator/store/build.h"
#include "generator/verify/verify.h"
#include "os/program.h"
#include "os/progress_bar.h"
#include "runtime/table/search.h"
#include "tables/heap/octal.h"

namespace fg::gen {
namespace {

Job job_for(const Arguments& arguments, ProgressBar& bar) {
  const auto threads = arguments.number("threads", 1, kMaxJobThreads);
  return {.threads = threads ? static_cast<int>(*threads) : core_count(),
          .progress = [&bar](double share_done) { bar.show(share_done); },
          .notify =
              [&bar](const std::string& message) {
                bar.erase();
                report(kProgram, message);
              }};
}

// A file of that name comes before a game.
std::shared_ptr<const Table> open_named(const std::string& word) {
  return std::filesystem::is_regular_file(word) || !is_game(word)
             ? open_table(word)
             : find_table(parse_game(word), program_search());
}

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

ExportFormat export_format(const std::string& name) {
  if (name == "csv") return ExportFormat::csv;
  if (name == "svg") return ExportFormat::svg;
  if (name == "bfile") return ExportFormat::bfile;
  fail(Fault::usage, "--format must be csv, svg or bfile, not ", quote(name));
}

// Nothing for --all.
std::optional<RandomGames> random_games(const Arguments& arguments) {
  const bool all = arguments.has("all");
  if (all == arguments.has("games")) fail(Fault::usage, "cases needs either --all or --games G");
  if (all && arguments.has("seed")) fail(Fault::usage, "--seed goes with --games, not with --all");
  const auto games = arguments.number("games", 1, kAnyCount.most);
  if (!games) return std::nullopt;
  return RandomGames{.games = *games, .seed = arguments.number("seed", 0, UINT64_MAX).value_or(1)};
}

}  // namespace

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

void run_verify(const Arguments& arguments, Output& out) {
  ProgressBar bar(kProgram);
  const Job job = job_for(arguments, bar);
  out.print(verify(*open_named(arguments.operand), job));
}

void run_export(const Arguments& arguments, Output& out) {
  const ExportRequest request{.format = export_format(arguments.text("format").value_or("csv")),
                              .first = arguments.number("first", 0, kLongestHeap),
                              .last = arguments.number("last", 0, kLongestHeap)};
  const auto table = open_named(arguments.operand);
  export_table(open_game(game_of(table->content()), table).oracle, request, out);
}

void run_cases(const Arguments& arguments, Output& out) {
  const Game game = parse_game(arguments.operand);
  const std::optional<RandomGames> random = random_games(arguments);
  const auto piles = [&](uint64_t most, uint64_t usual) {
    return arguments.number("piles", 1, most).value_or(usual);
  };
  match(
      game.kind,
      [&](TwoFour) {
        write_twofour_cases(static_cast<int64_t>(piles(kMaxTablePiles, kContestLimits.piles.most)), random,
                            out);
      },
      [&](const HeapGame&) {
        write_heap_cases(random ? piles(kContestLimits.total_length, kContestLimits.lengths.most)
                                : piles(kMaxHeapsForAll, 1),
                         random, out);
      });
}

}  // namespace fg::gen
