#include "judge/cli/options.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

#include "base/error.h"

namespace fg {
namespace {

using Action = JudgeOptions::Action;

constexpr std::string_view kProgramHelp = R"(Usage: foregone-judge VERB GAME [...]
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

constexpr std::string_view kCheckHelp =
    R"(Usage: foregone-judge check GAME [--seconds S] [--save FILE] [--json] [--table FILE]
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

constexpr std::string_view kPackageHelp = R"(Usage: foregone-judge package GAME -o DIR [--table FILE]
Writes twofour or logging in the ICPC problem package format, for Kattis or DOMjudge:
a statement, the complete test set, an input validator, and right and wrong solutions.

  -o, --out DIR  a new or empty folder, named with lowercase letters and digits
  --table FILE   the game's table, if it is not where foregone would find it

Example:
  foregone-judge package twofour -o twofour
)";

struct Option {
  std::string_view name;
  std::string_view value = {};  // what it takes, if anything
  std::string_view verb = {};   // if only one takes it
};

constexpr std::array<Option, 7> kOptions = {{{"--help"},
                                             {"--version"},
                                             {"--table", "a file"},
                                             {"--seconds", "a number", "check"},
                                             {"--save", "a file", "check"},
                                             {"--json", "", "check"},
                                             {"--out", "a folder", "package"}}};

struct Words {
  std::vector<std::string_view> operands;
  std::map<std::string_view, std::string> options;

  std::optional<std::string> value(std::string_view name) const {
    return options.contains(name) ? std::optional(options.at(name)) : std::nullopt;
  }
};

bool is_option(std::string_view word) { return word.size() > 1 && word[0] == '-' && !is_digit(word[1]); }

Words sort_words(std::span<const char* const> words) {
  Words sorted;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (!is_option(word)) {
      sorted.operands.push_back(word);
      continue;
    }
    const std::string_view typed = word.substr(0, word.find('='));
    const std::string_view name = typed == "-h" ? "--help" : typed == "-o" ? "--out" : typed;
    const auto* option = std::ranges::find(kOptions, name, &Option::name);
    if (option == kOptions.end()) fail(Fault::usage, "unknown option ", quote(word));
    std::string_view value = word.substr(std::min(typed.size() + 1, word.size()));
    if (option->value.empty()) {
      if (typed != word) fail(Fault::usage, typed, " takes no value");
    } else {
      if (typed == word && i + 1 < words.size() && !is_option(words[i + 1])) value = words[++i];
      if (value.empty()) fail(Fault::usage, typed, " needs ", option->value);
    }
    if (!sorted.options.emplace(name, value).second) fail(Fault::usage, typed, " is given twice");
  }
  return sorted;
}

double parse_seconds(std::string_view text) {
  constexpr double kLeast = 0.001;
  constexpr double kMost = 3600;
  double seconds = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), seconds).ptr;
  if (end == text.data() + text.size() && seconds >= kLeast && seconds <= kMost) return seconds;
  fail(Fault::usage, "--seconds must be a number from 0.001 to 3600, not ", quote(text));
}

void require_fit(std::string_view verb, const Words& words, const std::vector<std::string>& command) {
  if (verb.empty()) fail(Fault::usage, "a verb is missing: check or package");
  if (words.operands.size() == 1) fail(Fault::usage, verb, " needs a GAME, such as twofour or logging");
  if (verb == "check" && command.empty()) {
    fail(Fault::usage, "check needs a command after --, as in: check ", words.operands[1], " -- ./student");
  }
  if (words.operands.size() > 2) fail(Fault::usage, verb, " does not take ", quote(words.operands[2]));
  for (const Option& option : kOptions) {
    if (words.value(option.name) && !option.verb.empty() && option.verb != verb) {
      fail(Fault::usage, verb, " does not take ", quote(option.name));
    }
  }
  if (verb == "package" && !command.empty()) fail(Fault::usage, "package does not take a command");
  if (verb == "package" && !words.value("--out")) fail(Fault::usage, "package needs a folder: -o DIR");
}

}  // namespace

JudgeOptions parse_judge_options(std::span<const char* const> words) {
  const auto dashes = std::ranges::find(words, std::string_view("--"));
  const Words own = sort_words({words.begin(), dashes});
  const std::string_view verb = own.operands.empty() ? "" : own.operands[0];
  if (!own.operands.empty() && verb != "check" && verb != "package") {
    fail(Fault::usage, "unknown verb ", quote(verb), "; the verbs are check and package");
  }

  JudgeOptions options;
  if (own.value("--help")) {
    options.help = kProgramHelp;
    if (!verb.empty()) options.help = verb == "check" ? kCheckHelp : kPackageHelp;
    return options;
  }
  if (own.value("--version")) {
    options.action = Action::version;
    return options;
  }
  if (dashes != words.end()) options.command.assign(dashes + 1, words.end());
  require_fit(verb, own, options.command);
  options.action = verb == "check" ? Action::check : Action::package;
  options.game = own.operands[1];
  options.table = own.value("--table");
  options.save = own.value("--save");
  options.folder = own.value("--out");
  options.json = own.value("--json").has_value();
  if (const auto seconds = own.value("--seconds")) options.seconds = parse_seconds(*seconds);
  return options;
}

}  // namespace fg
