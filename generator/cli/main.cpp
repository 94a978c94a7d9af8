#include <algorithm>

#include "base/error.h"
#include "generator/cli/verbs.h"
#include "os/program.h"
#include "tables/game.h"

namespace fg::gen {
namespace {

constexpr std::string_view kHelp = R"(Usage: foregone-gen VERB ...
Solves TwoFour, the Logging Game and other heap games, and writes tables for foregone.

  foregone-gen build GAME [-o FILE] [--max M] [--threads T] [--checkpoint DIR]
                          [--from FILE] [--seconds S]
  foregone-gen period GAME [--max M] [--seconds S] [--memory BYTES] [--threads T]
                           [--checkpoint DIR] [--json]
  foregone-gen verify FILE|GAME
  foregone-gen export FILE|GAME [--format csv|svg|bfile] [--first A] [--last B]
  foregone-gen cases GAME [--piles N] (--all | --games G [--seed S])
  foregone-gen VERB --help, foregone-gen --version

GAME is )";

constexpr std::string_view kHelpAfterGames = R"(. A size may be written 1048576, 2^20 or 1e6.

Examples:
  foregone-gen build kayles
  foregone-gen verify kayles.fgt
  foregone-gen period 0.16
  foregone-gen cases twofour --piles 5 --all

Exit status: 0 done, 1 failed verification, 2 bad usage, 3 a missing or damaged table,
a failed read or write, or too little memory.
)";

std::vector<Verb> verbs() {
  const Option threads = {"threads", "T", "threads to use (default: every core)"};
  const Option checkpoint = {"checkpoint", "DIR", "save finished work here, and carry on from what is there"};
  return {
      {"build",
       "GAME",
       run_build,
       "Solves a game, proves its repetition if the range allows, and writes its table.",
       "  foregone-gen build twofour --max 255 -o big.fgt\n  foregone-gen build 0.16 --checkpoint work\n",
       {{"out,o", "FILE", "the table to write (default: GAME.fgt)"},
        {"max", "M",
         "the most piles (default 30, up to 1000), or the largest heap (default 1048576, up to 2147483648); "
         "a heap game stops once its period is proved"},
        threads,
        checkpoint,
        {"from", "FILE", "extend this table of the heap game; it may be the one to write"},
        {"seconds", "S", "stop solving a heap game after so long, and write the table as far as it got"},
        {"format", "1|2", "the table's format; release 1.0 reads only 1 (default: 2 for a heap game)"}}},
      {"period",
       "GAME",
       run_period,
       "Finds and proves a heap game's period, without writing a table.",
       "  foregone-gen period 0.454\n  foregone-gen period grundy --seconds 60 --checkpoint work --json\n",
       {{"max", "M", "the largest heap to solve (default and most: 2^62)"},
        {"seconds", "S", "stop after so long"},
        {"memory", "BYTES", "the memory for values (default 2^28); past it, the middle ones are forgotten"},
        threads,
        checkpoint,
        {"json", nullptr, "print one JSON object"}}},
      {"verify",
       "FILE",
       run_verify,
       "Checks a table's checksums, checks every value against its moves, and repeats its proof.\nFILE may "
       "be a game's name.",
       "  foregone-gen verify twofour.fgt\n",
       {threads}},
      {"export",
       "FILE",
       run_export,
       "Writes a table to standard output, as text or as a picture. FILE may be a game's name.",
       "  foregone-gen export twofour.fgt > twofour.csv\n"
       "  foregone-gen export kayles.fgt --format svg > kayles.svg\n",
       {{"format", "csv|svg|bfile", "the form to write (default: csv); bfile is the OEIS's"},
        {"first", "A", "the first heap, or number of piles (default 0)"},
        {"last", "B", "the last, which may be past the table's own if that proves a repetition"}}},
      {"cases",
       "GAME",
       run_cases,
       "Writes test input in the contest's format to standard output.",
       "  foregone-gen cases twofour --piles 30 --all\n  foregone-gen cases logging --games 449 --seed 7\n",
       {{"piles", "N",
         "TwoFour's piles (default 30); or the most lengths in a random game (default 7), or with --all "
         "their exact number (default 1, up to 4)"},
        {"all", nullptr, "every opening"},
        {"games", "G", "so many random games"},
        {"seed", "S", "their seed (default 1)"}}}};
}

void run(std::span<const char* const> words, Output& out) {
  if (words.empty()) fail(Fault::usage, "a verb is missing: build, period, verify, export or cases");
  const std::string_view first = words[0];
  if (first == "--help" || first == "-h") {
    return out.print(kHelp, game_names(), ",\nor ", kCodeExamples, kHelpAfterGames);
  }
  if (first == "--version") return out.print(kVersionLine);
  for (const Verb& verb : verbs()) {
    if (first == verb.name) return run_verb(verb, {words.begin() + 1, words.end()}, out);
  }
  fail(Fault::usage, "unknown verb ", quote(first),
       "; the verbs are build, period, verify, export and cases");
}

}  // namespace
}  // namespace fg::gen

int main(int argc, char** argv) {
  return fg::run_program(fg::gen::kProgram, [=](fg::Output& out) {
    fg::gen::run({argv + 1, argv + std::max(argc, 1)}, out);
    return 0;
  });
}
