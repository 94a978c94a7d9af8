// The judge's command line.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fg {

struct JudgeOptions {
  enum class Action { check, package, help, version };

  Action action = Action::help;
  std::string help;  // the text to show
  std::string game;
  std::optional<std::string> table, save, folder;
  double seconds = 2;
  bool json = false;
  std::vector<std::string> command;
};

/// Reads the words after the program's name, or fails with a usage error.
JudgeOptions parse_judge_options(std::span<const char* const> words);

}  // namespace fg
