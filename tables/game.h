// The games, by the names that users give them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tables/octal_rules.h"

namespace fg {

/// An octal game's rules, or nothing for TwoFour.
using Rules = std::optional<Octal>;

struct Game {
  std::string name;  // as given, but with a digit before the point, so that its table is no hidden file
  Rules rules;

  bool is_twofour() const { return !rules; }
  /// Logging is 4.4 played on real lengths.
  bool has_real_lengths() const { return name == "logging"; }
};

/// Reads a name or an octal code, or fails with a usage error.
Game parse_game(std::string_view name);

/// "twofour", or the octal code: one spelling for each game.
std::string code_of(const Rules& rules);

/// "twofour", "logging (4.4)" or "0.16".
std::string describe(const Rules& rules);

/// The file names that the game's table may have: its own name first, then its other names.
std::vector<std::string> table_names(const Game& game);

}  // namespace fg
