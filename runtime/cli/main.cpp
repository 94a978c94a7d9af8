#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "base/program.h"
#include "runtime/analyze/analyze.h"
#include "runtime/cli/arguments.h"
#include "runtime/play/play.h"
#include "runtime/solve/solve.h"
#include "runtime/table/info.h"
#include "runtime/table/search.h"

namespace fg {
namespace {

constexpr std::string_view kProgram = "foregone";
// Each reading thread has buffers of its own, and the memory bus cannot feed more.
constexpr int kMostThreads = 8;

void notify(const std::string& message) { report(kProgram, message); }

// Whoever writes to us may be waiting for the answers so far.
Source standard_input(Output& out) {
  return {STDIN_FILENO, "stdin", [&out] { out.flush(); }};
}

std::string position_text(const Arguments& arguments) {
  std::string text;
  for (const std::string& operand : arguments.operands) text += operand + ' ';
  std::ranges::replace_if(
      text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return text;
}

bool wants_colour() {
  const auto setting = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return ::isatty(STDOUT_FILENO) != 0 && setting("NO_COLOR").empty() && setting("TERM") != "dumb";
}

void run_solve(const auto& oracle, const Arguments& arguments, Output& out) {
  std::optional<File> file;
  if (!arguments.operands.empty() && arguments.operands[0] != "-") {
    file.emplace(arguments.operands[0], O_RDONLY);
  }
  Source source = file ? Source(file->descriptor(), arguments.operands[0]) : standard_input(out);
  if (arguments.strict) return solve_strictly(oracle, source, out);
  solve(oracle, source, out, {.threads = std::min(core_count(), kMostThreads), .notify = notify});
}

bool run_analyze(const auto& oracle, const Arguments& arguments, Output& out) {
  const std::string position = position_text(arguments);
  Source source = position.empty() ? standard_input(out) : Source(position, "position");
  return analyze_lines(source, !position.empty(), arguments.json, out, notify,
                       [&](Lexer& lexer) { analyze(oracle, lexer, arguments.json, out); });
}

void run_play(const auto& oracle, const Arguments& arguments, Output& out) {
  std::mt19937 random(static_cast<uint32_t>(std::chrono::system_clock::now().time_since_epoch().count()));
  const std::string position =
      arguments.operands.empty() ? random_position(oracle, random) : position_text(arguments);
  Source source(position, "position");
  Lexer lexer(source);
  Source commands = standard_input(out);
  play(read_board(oracle, lexer), !arguments.second, commands, out, Paint{wants_colour()});
}

int run_with(const auto& oracle, const Arguments& arguments, Output& out) {
  if (arguments.verb == "analyze") return run_analyze(oracle, arguments, out) ? 0 : 1;
  arguments.verb == "solve" ? run_solve(oracle, arguments, out) : run_play(oracle, arguments, out);
  return 0;
}

int run(const Arguments& arguments, Output& out) {
  if (arguments.help || arguments.version) {
    out.print(arguments.help ? help_text(arguments.verb) : concat(kProgram, " " FOREGONE_VERSION "\n"));
    return 0;
  }
  const Game& game = arguments.game;
  const Table table(arguments.table ? *arguments.table : find_table(game, table_folders()));
  table.require(game);
  if (arguments.verb == "info") {
    write_info(table.image(), arguments.json, out);
    return 0;
  }
  if (game.is_twofour()) return run_with(TwoFourOracle(table), arguments, out);
  return run_with(HeapOracle(table, game.has_real_lengths()), arguments, out);
}

}  // namespace
}  // namespace fg

int main(int argc, char** argv) {
  const std::span<const char* const> words(argv + 1, argv + std::max(argc, 1));
  return fg::run_program(fg::kProgram,
                         [words](fg::Output& out) { return fg::run(fg::parse_arguments(words), out); });
}
