#include "runtime/cli/arguments.h"

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

// A negative number is an operand, so that it is refused as the bad position that it is.
bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]) && word[1] != '.';
}

bool& flag(Arguments& arguments, std::string_view option) {
  if (option == "--help" || option == "-h") return arguments.help;
  if (option == "--version") return arguments.version;
  if (option == "--strict") return arguments.strict;
  if (option == "--json") return arguments.json;
  if (option == "--second") return arguments.second;
  fail(Fault::usage, "unknown option ", quote(option));
}

// Sets the options, and returns the other words.
std::vector<std::string> take_options(std::span<const char* const> words, Arguments& arguments) {
  std::vector<std::string> others;
  bool options_ended = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (options_ended || !is_option(word)) {
      others.emplace_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else if (word == "--table" || word.starts_with("--table=")) {
      if (arguments.table) fail(Fault::usage, "--table is given twice");
      const bool follows = word == "--table" && i + 1 < words.size() && !is_option(words[i + 1]);
      arguments.table = follows ? words[++i] : word.substr(std::min(word.size(), sizeof "--table"));
      if (arguments.table->empty()) fail(Fault::usage, "--table needs a file");
    } else {
      flag(arguments, word) = true;
    }
  }
  return others;
}

void check_against_verb(const Arguments& arguments) {
  const std::string& verb = arguments.verb;
  const auto refuse = [&verb](std::string_view word) {
    fail(Fault::usage, verb, " does not take ", quote(word));
  };
  if (arguments.strict && verb != "solve") refuse("--strict");
  if (arguments.second && verb != "play") refuse("--second");
  if (arguments.json && verb != "analyze" && verb != "info") refuse("--json");
  if (verb == "solve" && arguments.operands.size() > 1) refuse(arguments.operands[1]);
  if (verb == "info" && !arguments.operands.empty()) refuse(arguments.operands[0]);
}

}  // namespace

Arguments parse_arguments(std::span<const char* const> words) {
  Arguments arguments;
  const std::vector<std::string> others = take_options(words, arguments);
  if (!others.empty()) {
    arguments.verb = others[0];
    if (others[0].empty() || help_text(others[0]).empty()) {
      fail(Fault::usage, "unknown verb ", quote(others[0]), "; the verbs are solve, analyze, play and info");
    }
  }
  if (arguments.help || arguments.version) return arguments;
  if (others.empty()) fail(Fault::usage, "a verb is missing: solve, analyze, play or info");
  if (others.size() == 1) fail(Fault::usage, arguments.verb, " needs a GAME, such as twofour or logging");
  arguments.game = parse_game(others[1]);
  arguments.operands.assign(others.begin() + 2, others.end());
  check_against_verb(arguments);
  return arguments;
}

}  // namespace fg
