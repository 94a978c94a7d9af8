#include <algorithm>

#include "judge/check/report.h"
#include "judge/cli/options.h"
#include "judge/package/package.h"
#include "os/atomic_file.h"
#include "os/interruption.h"
#include "os/program.h"
#include "os/progress_bar.h"
#include "runtime/cli/find_game.h"

namespace fg {
namespace {

constexpr std::string_view kProgram = "foregone-judge";

Check check_with_progress(const OpenGame& game, const Command& command) {
  const DeferredInterruption interruption;
  ProgressBar bar(kProgram);
  return check(game, command, [&bar](double share_done) {
    DeferredInterruption::unwind_if_noted();
    bar.show(share_done);
  });
}

int run_check(const JudgeOptions& options, Output& out) {
  const OpenGame game = find_game(parse_game(options.game), options.table);
  if (options.save) require_replaceable(*options.save);
  const Check result =
      check_with_progress(game, {options.command, std::chrono::duration<double>(options.seconds)});
  const auto write = options.json ? write_check_json : write_check_text;
  write(game, result, out);
  if (!result.failure) return 0;
  if (options.save) replace_file(*options.save, result.failure->shrunk.trial.input);
  return 1;
}

int run_package(const JudgeOptions& options, Output& out) {
  const Game game = parse_game(options.game);
  require_problem(game);
  const std::string& folder = options.folder.value();
  const size_t inputs = write_package(find_game(game, options.table), folder);
  out.print("Wrote ", game.name, " in ", printable(folder), ", with ", counted(inputs, "secret input"),
            ".\n");
  if (!is_package_name(folder)) {
    report(kProgram, "note: a judge wants a package's folder named with only lowercase letters and digits");
  }
  return 0;
}

int run(const JudgeOptions& options, Output& out) {
  switch (options.action) {
    case JudgeOptions::Action::check: return run_check(options, out);
    case JudgeOptions::Action::package: return run_package(options, out);
    case JudgeOptions::Action::help: out.print(options.help); break;
    case JudgeOptions::Action::version: out.print(kProgram, " " FOREGONE_VERSION "\n"); break;
  }
  return 0;
}

}  // namespace
}  // namespace fg

int main(int argc, char** argv) {
  const std::span<const char* const> words(argv + 1, argv + std::max(argc, 1));
  return fg::run_program(fg::kProgram,
                         [words](fg::Output& out) { return fg::run(fg::parse_judge_options(words), out); });
}
