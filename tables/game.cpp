#include "tables/game.h"

#include <algorithm>

#include "base/error.h"

namespace fg {
namespace {

struct Classic {
  std::string_view name, code;
};

constexpr std::array<Classic, 5> kClassics = {{{"logging", "4.4"},
                                               {"kayles", "0.77"},
                                               {"dawsons-chess", "0.137"},
                                               {"dawsons-kayles", "0.07"},
                                               {"officers", "0.6"}}};

std::optional<std::string_view> classic_name(const Octal& rules) {
  for (const Classic& classic : kClassics) {
    if (classic.code == rules.code()) return classic.name;
  }
  return std::nullopt;
}

}  // namespace

Game parse_game(std::string_view name) {
  if (name == "twofour") return {std::string(name), std::nullopt};
  std::string known = "twofour, ";
  for (const Classic& classic : kClassics) {
    if (name == classic.name) return {std::string(name), parse_octal(classic.code)};
    known += concat(classic.name, ", ");
  }
  if (name.empty() || name.find_first_not_of("0123456789.") != std::string_view::npos) {
    fail(Fault::usage, "unknown game ", quote(name), "; the games are ", known,
         "and octal codes such as 0.77");
  }
  const Octal rules = parse_octal(name);
  return {concat(name.starts_with('.') ? "0" : "", name), rules};
}

std::string code_of(const Rules& rules) { return rules ? rules->code() : "twofour"; }

std::string describe(const Rules& rules) {
  const auto name = rules ? classic_name(*rules) : std::nullopt;
  return name ? concat(*name, " (", code_of(rules), ')') : code_of(rules);
}

std::vector<std::string> table_names(const Game& game) {
  std::vector<std::string> names = {game.name + ".fgt"};
  if (game.is_twofour()) return names;
  const std::string code = game.rules->code();
  for (const std::string_view other : {std::string_view(code), classic_name(*game.rules).value_or(code)}) {
    const std::string name = concat(other, ".fgt");
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
  return names;
}

}  // namespace fg
