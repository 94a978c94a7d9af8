#include "runtime/cli/help.h"

#include "base/text.h"
#include "tables/game.h"

namespace fg {
namespace {

constexpr std::string_view kOverview = R"(Usage: foregone VERB GAME [...]
Answers TwoFour, the Logging Game, other heap games and your own from solved tables.

  foregone solve GAME [FILE] [--strict]          contest input to contest output
  foregone analyze GAME [POSITION...] [--json]   who wins, and with which moves
  foregone play GAME [POSITION...] [--second]    play against the table
  foregone lookup FILE|GAME [INPUT]              the value of each state
  foregone info GAME|FILE [--json]               describe the table
  foregone VERB --help, foregone --version

Examples:
  foregone solve twofour input.txt
  foregone analyze logging 7 8 9.5
  foregone play twofour

Exit status: 0 done, 1 bad input, 2 bad usage, 3 a missing or damaged table, or a
failed read or write.
)";

constexpr std::string_view kSolve = R"(Usage: foregone solve GAME [FILE] [--strict] [--table FILE]
Turns contest input into contest output. With no FILE, or -, reads standard input.

  twofour      'N G', then G games of N piles. Prints 1, 2, or 0 for a tie.
  other games  'T', then T games: a count, then that many lengths. Prints Alice or Bob.
  --strict     also enforce the contest's limits and exact layout

Examples:
  echo '5 1  0 3 4 1 2' | foregone solve twofour
  foregone solve logging input.txt --strict
)";

constexpr std::string_view kAnalyze =
    R"(Usage: foregone analyze GAME [POSITION...] [--all] [--json] [--table FILE]
Gives the outcome for the player to move, and the moves that achieve it. With no
POSITION, reads one a line from standard input and answers each as it arrives.

  --all   list every move with its value, as far as the first thousand
  --json  print one JSON object a line

Examples:
  foregone analyze twofour 0 3 4 1 2
  foregone analyze twofour 0^1000 4^1000 2m 2o^3 --json
  foregone analyze logging 3 1000000000000.25
)";

constexpr std::string_view kPlay = R"(Usage: foregone play GAME [POSITION...] [--second] [--table FILE]
Plays against you, perfectly, from POSITION or a random one. Besides moves, it takes
hint, moves, why, undo, help and quit. Set NO_COLOR to turn colour off.

  --second  let the table move first

Examples:
  foregone play twofour
  foregone play logging 7 8 9 --second
)";

constexpr std::string_view kLookup = R"(Usage: foregone lookup FILE|GAME [INPUT]
Reads a state a line, from INPUT or standard input, and prints a value a line.

  your own game  its coordinates. Prints a number, or 'win 7', 'loss 4' or 'tie'.
  a heap game    a heap. Prints its Grundy value.
  twofour        the piles of 0, 1, 3 and 4, the mover's twos, and the opponent's.
                 Prints the mover's margin.

Examples:
  echo 3 5 | foregone lookup wythoff.fgt
  seq 0 20 | foregone lookup kayles
)";

constexpr std::string_view kInfo = R"(Usage: foregone info GAME|FILE [--json] [--table FILE]
Checks a table's checksums, and gives its path, size, range and proved repetition.

  --json  print one JSON object

Examples:
  foregone info twofour
  foregone info kayles.fgt --json
)";

constexpr std::string_view kPositions = R"(
A TwoFour POSITION is its piles: 2m is the mover's two, 2o the opponent's, and plain
2s are dealt as in an opening. Any other POSITION is its lengths. X^K is K copies of X.
)";

std::string games_and_tables() {
  return concat("\nGAME is ", game_names(), ",\nor ", kCodeExamples, R"(. Its table is --table FILE, or else
GAME.fgt in a folder of FOREGONE_TABLES, in ../share/foregone from this program, or in
the current folder. The shipped tables are also built in; foregone-gen builds others.
)");
}

}  // namespace

std::string program_help() { return concat(kOverview, games_and_tables()); }
std::string solve_help() { return concat(kSolve, games_and_tables()); }
std::string analyze_help() { return concat(kAnalyze, kPositions, games_and_tables()); }
std::string play_help() { return concat(kPlay, kPositions, games_and_tables()); }
std::string lookup_help() { return std::string(kLookup); }
std::string info_help() { return concat(kInfo, games_and_tables()); }

}  // namespace fg
