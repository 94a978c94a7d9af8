// What the programs share around main(): signals, messages and the exit status. Not library code.
#pragma once

#include <functional>
#include <string_view>

#include "os/file.h"

namespace fg {

/// Writes to stderr. A failure is ignored, as there is nowhere to report it.
void write_message(std::string_view text);

/// Writes "program: message" to stderr.
void report(std::string_view program, std::string_view message);

/// Runs the body with stdout, reports what it throws, and returns the exit status.
int run_program(std::string_view program, const std::function<int(Output&)>& body);

}  // namespace fg
