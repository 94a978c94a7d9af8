#include "judge/cli/help.h"

namespace fg {

std::string judge_help() {
  return R"(Usage: foregone-judge VERB GAME [...]
Judges solutions to TwoFour, the Logging Game and other heap games, and sets the
two contest problems on a real judge.

  foregone-judge check GAME [--seconds S] [--save FILE] [--json] -- COMMAND [ARGUMENT...]
  foregone-judge package GAME -o DIR
  foregone-judge VERB --help, foregone-judge --version

Examples:
  foregone-judge check twofour -- ./student
  foregone-judge package logging -o logging

check is no sandbox: the command can do all that you can.

Exit status: 0 accepted or done, 1 not accepted, 2 bad usage, 3 a command that cannot
be started, a missing or damaged table, or a failed read or write.
)";
}

std::string check_help() {
  return R"(Usage: foregone-judge check GAME [--seconds S] [--save FILE] [--json] [--table FILE]
                            -- COMMAND [ARGUMENT...]
Runs COMMAND on the game's complete test set, and gives a verdict. A failure is shrunk
to the smallest input that fails in the same way, and the right answer is explained.

  --seconds S   the time limit for each file (default 2)
  --save FILE   write the smallest failing input there
  --json        print one JSON object
  --table FILE  the game's table, if it is not where foregone would find it

COMMAND runs in a scratch folder. It may read standard input or GAME.in, and write
standard output or GAME.out. Its arguments may name files in the current folder.
This is no sandbox: the command can do all that you can.

Examples:
  foregone-judge check twofour -- ./student
  foregone-judge check logging --seconds 5 --save failed.in -- python3 student.py
)";
}

std::string package_help() {
  return R"(Usage: foregone-judge package GAME -o DIR [--table FILE]
Writes twofour or logging in the ICPC problem package format, for Kattis or DOMjudge:
a statement, the complete test set, an input validator, and right and wrong solutions.

  -o, --out DIR  a new or empty folder, named with lowercase letters and digits
  --table FILE   the game's table, if it is not where foregone would find it

Example:
  foregone-judge package twofour -o twofour
)";
}

}  // namespace fg
