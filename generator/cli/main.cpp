#include <algorithm>
#include <filesystem>

#include "base/overloaded.h"
#include "generator/cli/options.h"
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
    case Options::Verb::build:
      return out.print(
          build({options.game, options.max, options.file, options.checkpoint, options.heap_format}, job));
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
