// Compiling a file of rules into a shared object, and loading that. For a program, as it handles signals.
#pragma once

#include "generator/rules/rules.h"

namespace fg::rules {

struct RulesFile {
  std::string path;
  std::vector<std::string> definitions = {};  // NAME=VALUE or NAME, for the preprocessor
};

/// Runs $CXX, or else c++, whose messages go to standard error; and then the file's own initialisers. Rules
/// that do not compile, or that later crash or throw, are bad input.
Rules compile(const RulesFile& file);

/// The rules of a game that is in this process already. The name is for messages.
Rules adopt(const abi::Game& game, const std::string& name);

}  // namespace fg::rules
