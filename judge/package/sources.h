// The files under judge/problems, and the samples, which judge/CMakeLists.txt builds into the program.
#pragma once

#include <span>
#include <string_view>

namespace fg {

struct ProblemSource {
  std::string_view path;  // under judge/problems
  std::string_view text;
};

std::span<const ProblemSource> problem_sources();

/// The text of one that exists.
std::string_view problem_source(std::string_view path);

}  // namespace fg
