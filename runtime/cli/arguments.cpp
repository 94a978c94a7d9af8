#include "runtime/cli/arguments.h"

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

// A negative number is an operand, so that it is refused as the bad position that it is.
bool is_option(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && !is_digit(word[1]) && word[1] != '.';
}

bool takes(const Verb& verb, std::string_view flag) { return std::ranges::count(verb.flags, flag) != 0; }

// "solve, analyze, play or info".
std::string list_verbs(std::span<const Verb> verbs, std::string_view conjunction) {
  std::string text(verbs.front().name);
  for (const Verb& verb : verbs.subspan(1))
    text += concat(&verb == &verbs.back() ? conjunction : ", ", verb.name);
  return text;
}

// Sets the options, and returns the other words.
std::vector<std::string> take_options(std::span<const char* const> words, std::span<const Verb> verbs,
                                      Arguments& arguments) {
  constexpr std::string_view kTableIs = "--table=";
  std::vector<std::string> others;
  bool options_ended = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if (options_ended || !is_option(word)) {
      others.emplace_back(word);
    } else if (word == "--") {
      options_ended = true;
    } else if (word == "--table" || word.starts_with(kTableIs)) {
      if (arguments.table) fail(Fault::usage, "--table is given twice");
      const bool follows = word == "--table" && i + 1 < words.size() && !is_option(words[i + 1]);
      arguments.table = follows ? words[++i] : word.substr(std::min(word.size(), kTableIs.size()));
      if (arguments.table->empty()) fail(Fault::usage, "--table needs a file");
    } else if (word == "-h" || word == "--help" || word == "--version" ||
               std::ranges::any_of(verbs, [word](const Verb& verb) { return takes(verb, word); })) {
      arguments.flags.push_back(word == "-h" ? "--help" : word);
    } else {
      fail(Fault::usage, "unknown option ", quote(word));
    }
  }
  return others;
}

}  // namespace

bool Arguments::has(std::string_view flag) const { return std::ranges::count(flags, flag) != 0; }

Arguments parse_arguments(std::span<const char* const> words, std::span<const Verb> verbs) {
  Arguments arguments;
  const std::vector<std::string> others = take_options(words, verbs, arguments);
  if (!others.empty()) {
    const auto verb = std::ranges::find(verbs, others[0], &Verb::name);
    if (verb == verbs.end()) {
      fail(Fault::usage, "unknown verb ", quote(others[0]), "; the verbs are ", list_verbs(verbs, " and "));
    }
    arguments.verb = &*verb;
  }
  if (arguments.has("--help") || arguments.has("--version")) return arguments;
  if (others.empty()) fail(Fault::usage, "a verb is missing: ", list_verbs(verbs, " or "));

  const Verb& verb = *arguments.verb;
  if (others.size() == 1) fail(Fault::usage, verb.name, " needs a GAME, such as twofour or logging");
  arguments.game = others[1];
  arguments.operands.assign(others.begin() + 2, others.end());
  const auto refuse = [&verb](std::string_view word) {
    fail(Fault::usage, verb.name, " does not take ", quote(word));
  };
  for (const std::string_view flag : arguments.flags) {
    if (!takes(verb, flag)) refuse(flag);
  }
  if (arguments.operands.size() > verb.most_operands) refuse(arguments.operands[verb.most_operands]);
  return arguments;
}

}  // namespace fg
