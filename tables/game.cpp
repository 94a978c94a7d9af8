#include "tables/game.h"

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

constexpr std::string_view kTwoFour = "twofour";

std::string_view usual_name(std::string_view code) {
  const auto classic = std::ranges::find(kClassics, code, &Classic::code);
  return classic != kClassics.end() ? classic->name : code;
}

}  // namespace

Game parse_game(std::string_view name) {
  if (name == kTwoFour) return {std::string(name), std::string(name), TwoFour{}};
  const auto classic = std::ranges::find(kClassics, name, &Classic::name);
  const Classic named = classic != kClassics.end() ? *classic : Classic{name, name};
  const auto rules = parse_code(named.code);
  if (!rules) {
    fail(Fault::usage, "unknown game ", quote(name), "; the games are ", game_names(),
         ", and octal codes such as 0.77");
  }
  return {concat(name.starts_with('.') ? "0" : "", name), code_of(*rules), HeapGame{*rules, named.lengths}};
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
    const std::string name = concat(each, ".fgt");
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  return names;
}

}  // namespace fg
