// Running someone else's program within limits, and leaving nothing of it behind. This is no sandbox.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace fg {

struct Launch {
  std::vector<std::string> command;  // an absolute path, and arguments
  std::string folder;                // where it runs
  std::string input_path;            // its standard input
  std::chrono::duration<double> time_limit;
  size_t most_output_bytes;
  uint64_t most_file_bytes;
  size_t kept_error_bytes;  // half from the start of its standard error, and half from the end
};

struct Ending {
  enum class Kind { exited, killed, out_of_time, wrote_too_much, not_started };

  Kind kind = Kind::exited;
  int code = 0;  // the exit status, the signal, or the errno of a failed start

  bool operator==(const Ending&) const = default;
};

struct ChildRun {
  Ending ending;
  std::string output, errors;
};

/// Returns once the program and all its descendants are gone. Fails if it cannot be started. `waiting` is
/// called several times a second, and may throw to end the run.
ChildRun run_child(const Launch& launch, const std::function<void()>& waiting);

/// The absolute path of a program that is named as a shell takes it, or else is in the current folder.
std::string find_program(const std::string& name);

/// "signal 11 (Segmentation fault)".
std::string describe_signal(int signal);

}  // namespace fg
