// Running a program that is trusted, such as a compiler.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace fg {

/// Finds the program on PATH, runs it with no shell, and waits. All that it prints goes to our standard
/// error. Returns whether it succeeded; nothing if it could not be started.
std::optional<bool> run_tool(const std::vector<std::string>& command);

}  // namespace fg
