#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/overloaded.h"
#include "generator/cli/options.h"
#include "generator/cli/period_report.h"
#include "generator/export/export.h"
#include "generator/store/build.h"
#include "generator/verify/verify.h"
#include "os/program.h"
#include "os/progress_bar.h"
#include "runtime/table/search.h"

namespace fg {
namespace {

constexpr std::string_view kProgram = "foregone-gen";

// A file of that name comes before a game.
std::shared_ptr<const Table> open_named(const std::string& word) {
  return std::filesystem::is_regular_file(word) || !is_game(word)
             ? open_table(word)
             : find_table(parse_game(word), program_search());
}

void run_build(const Options& options, const Job& job, Output& out) {
  BuildRequest request{.game = options.game,
                       .max = options.max,
                       .path = options.file,
                       .checkpoint_folder = options.checkpoint,
                       .heap_format = options.heap_format,
                       .time_limit = options.time_limit};
  if (options.earlier_file) request.earlier = open_table(*options.earlier_file);
  // A table that is extended in place must not shrink for want of an option.
  const auto* earlier = request.earlier ? std::get_if<HeapContent>(&request.earlier->content()) : nullptr;
  if (earlier != nullptr && options.is_default_max)
    request.max = std::max(request.max, earlier->longest_heap);
  out.print(build(request, job));
}

void run_period(const Options& options, Job job, ProgressBar& bar, Output& out) {
  job.progress = [&bar, heaps = static_cast<double>(options.max + 1)](double share_done) {
    bar.show(share_done, concat("heap ", static_cast<uint64_t>(share_done * heaps)));
  };
  const PeriodReport found = find_period({.game = options.game,
                                          .max = options.max,
                                          .memory = options.memory,
                                          .time_limit = options.time_limit,
                                          .checkpoint_folder = options.checkpoint},
                                         job);
  bar.erase();
  if (options.as_json) {
    write_period_json(found, out);
  } else {
    write_period_text(found, out);
  }
  if (found.end != PeriodReport::End::memory) return;
  out.flush();
  fail(Fault::system, "the values are certain up to heap ", found.content.longest_heap,
       "; the next needs more of them than ", options.memory, " bytes can keep. Give more --memory");
}

void run_export(const Options& options, Output& out) {
  const auto table = open_named(options.file);
  export_table(open_game(game_of(table->content()), table).oracle, options.export_request, out);
}

void run_cases(const Options& options, Output& out) {
  match(
      options.game.kind,
      [&](TwoFour) { write_twofour_cases(static_cast<int64_t>(options.piles), options.random, out); },
      [&](const HeapGame&) { write_heap_cases(options.piles, options.random, out); });
}

void run(const Options& options, Output& out) {
  ProgressBar bar(kProgram);
  const Job job{.threads = options.threads,
                .progress = [&bar](double share_done) { bar.show(share_done); },
                .notify =
                    [&bar](const std::string& message) {
                      bar.erase();
                      report(kProgram, message);
                    }};
  switch (options.verb) {
    case Options::Verb::print: return out.print(options.text);
    case Options::Verb::build: return run_build(options, job, out);
    case Options::Verb::period: return run_period(options, job, bar, out);
    case Options::Verb::verify: return out.print(verify(*open_named(options.file), job));
    case Options::Verb::export_table: return run_export(options, out);
    case Options::Verb::cases: return run_cases(options, out);
  }
}

}  // namespace
}  // namespace fg

int main(int argc, char** argv) {
  return fg::run_program(fg::kProgram, [=](fg::Output& out) {
    fg::run(fg::parse_options({argv + 1, argv + std::max(argc, 1)}), out);
    return 0;
  });
}
