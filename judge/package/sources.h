// The files under judge/problems, and the samples, which judge/CMakeLists.txt builds into the program.
#pragma once

#include <span>
#include <string_view>

namespace fg {

struct ProblemSource {
  std::string_view game;
  std::string_view path;  // in the package
  std::string_view text;
};

std::span<const ProblemSource> problem_sources();

}  // namespace fg
