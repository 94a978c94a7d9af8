// The runtime's command line.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tables/game.h"

namespace fg {

struct Arguments {
  std::string verb;  // empty only with `help` or `version`
  Game game;
  std::vector<std::string> operands;  // after GAME
  std::optional<std::string> table;
  bool help = false, version = false, strict = false, json = false, second = false;
};

/// Reads the words after the program's name, or fails with a usage error.
Arguments parse_arguments(std::span<const char* const> words);

/// The help for a verb, or for the program if the verb is empty. Empty for an unknown verb.
std::string help_text(std::string_view verb);

}  // namespace fg
