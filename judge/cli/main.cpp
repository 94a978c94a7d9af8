#include <algorithm>

#include "base/error.h"
#include "judge/check/report.h"
#include "judge/cli/help.h"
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

Command read_command(const Arguments& arguments) {
  if (arguments.operands.empty() || arguments.operands.size() != arguments.words_after_dashes) {
    fail(Fault::usage, "check needs a GAME, and then a command after --, as in: check twofour -- ./student");
  }
  constexpr double kMin = 0.001;
  constexpr double kMax = 3600;
  const std::string seconds = arguments.value("--seconds").value_or("2");
  const Seconds limit = parse_seconds(seconds);
  if (limit.count() >= kMin && limit.count() <= kMax) {
    return {.words = arguments.operands, .time_limit = limit};
  }
  fail(Fault::usage, "--seconds must be a number from 0.001 to 3600, not ", quote(seconds));
}

int run_check(const Arguments& arguments, Output& out) {
  const Command command = read_command(arguments);
  const OpenGame game = find_game(arguments);
  const auto save = arguments.value("--save");
  if (save) require_replaceable(*save);
  const Check result = check_with_progress(game, command);
  const auto write = arguments.has("--json") ? write_check_json : write_check_text;
  write(game, result, out);
  if (!result.failure) return 0;
  if (save) replace_file(*save, result.failure->shrunk.trial.input);
  return 1;
}

int run_package(const Arguments& arguments, Output& out) {
  const auto folder = arguments.value("--out");
  if (!folder) fail(Fault::usage, "package needs a folder: -o DIR");
  require_problem(parse_game(arguments.game));
  const size_t inputs = write_package(find_game(arguments), *folder);
  out.print("Wrote ", arguments.game, " in ", printable(*folder), ", with ", counted(inputs, "secret input"),
            ".\n");
  if (!is_package_name(*folder)) {
    report(kProgram, "note: a judge wants a package's folder named with only lowercase letters and digits");
  }
  return 0;
}

constexpr std::array<Verb, 2> kVerbs = {{
    {.name = "check",
     .options = {{kTableOption, {"--seconds", "a number"}, {"--save", "a file"}, {"--json"}}},
     .most_operands = SIZE_MAX,
     .help = check_help,
     .run = run_check},
    {.name = "package",
     .options = {{kTableOption, {"--out", "a folder"}}},
     .most_operands = 0,
     .help = package_help,
     .run = run_package},
}};

}  // namespace
}  // namespace fg

int main(int argc, char** argv) {
  const std::span<const char* const> words(argv + 1, argv + std::max(argc, 1));
  return fg::run_program(fg::kProgram, [words](fg::Output& out) {
    return fg::run_command({fg::kProgram, fg::judge_help, fg::kVerbs}, words, out);
  });
}
