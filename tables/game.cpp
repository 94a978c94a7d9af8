#include "tables/game.h"

#include <algorithm>

#include "base/checksum.h"
#include "base/error.h"
#include "tables/heap/octal.h"

namespace fg {
namespace {

constexpr std::string_view kTwoFour = "twofour";

std::string_view usual_name(std::string_view code) {
  const auto classic = std::ranges::find(kClassics, code, &Classic::code);
  return classic != kClassics.end() ? classic->name : code;
}

bool is_plain_octal(std::string_view name) {
  return name.find('.') != std::string_view::npos &&
         name.find_first_not_of("01234567.") == std::string_view::npos;
}

// A colon is awkward in a file's name, and a long set of moves would not fit in one.
std::string file_name(std::string_view name) {
  constexpr size_t kLongestStem = 64;
  std::string stem(name.substr(0, kLongestStem));
  std::ranges::replace(stem, ':', '-');
  return concat(stem, name.size() > kLongestStem ? concat('-', hex_digits(checksum(name))) : "", ".fgt");
}

}  // namespace

Game parse_game(std::string_view name) {
  if (name == kTwoFour) return {std::string(name), std::string(name), TwoFour{}};
  const auto classic = std::ranges::find(kClassics, name, &Classic::name);
  const Classic named = classic != kClassics.end() ? *classic : Classic{name, name};
  const auto rules = parse_code(named.code);
  if (!rules) {
    fail(Fault::usage, "unknown game ", quote(name), "; the games are ", game_names(), ", and ",
         kCodeExamples);
  }
  Game game{std::string(name), code_of(*rules), HeapGame{*rules, named.lengths}};
  if (classic == kClassics.end()) {
    game.name = is_plain_octal(name) ? concat(name.starts_with('.') ? "0" : "", name) : game.code;
  }
  return game;
}

bool is_game(std::string_view name) {
  try {
    parse_game(name);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Game game_with_code(std::string_view code) { return parse_game(usual_name(code)); }

std::string game_names() {
  std::string names(kTwoFour);
  for (const Classic& classic : kClassics) names += concat(", ", classic.name);
  return names;
}

std::string describe(const Game& game) {
  const std::string_view name = usual_name(game.code);
  return name == game.code ? game.code : concat(name, " (", game.code, ')');
}

std::vector<std::string> table_names(const Game& game) {
  std::vector<std::string> names;
  for (const std::string_view each : {std::string_view(game.name), {game.code}, usual_name(game.code)}) {
    const std::string name = file_name(each);
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

std::vector<std::string> padded_table_names(const Game& game) {
  std::vector<std::string> names;
  if (!is_plain_octal(game.code)) return names;
  const size_t longest = game.code.find('.') + 1 + kMaxOctalPlaces;
  for (std::string code = game.code.substr(0, game.code.find_last_not_of('0') + 1); code.size() <= longest;
       code += '0') {
    if (code != game.code && code != game.name) names.push_back(file_name(code));
  }
  return names;
}

}  // namespace fg
