// The runtime's command line.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/output.h"

namespace fg {

struct Verb;

struct Arguments {
  const Verb* verb = nullptr;  // null only with --help or --version
  std::string game;
  std::vector<std::string> operands;  // after GAME
  std::optional<std::string> table;
  std::vector<std::string_view> flags;

  bool has(std::string_view flag) const;
};

struct Verb {
  std::string_view name;
  std::array<std::string_view, 2> flags;
  size_t most_operands;
  std::string (*help)();
  int (*run)(const Arguments&, Output&);  // returns the exit status
};

/// Reads the words after the program's name, or fails with a usage error.
Arguments parse_arguments(std::span<const char* const> words, std::span<const Verb> verbs);

}  // namespace fg
