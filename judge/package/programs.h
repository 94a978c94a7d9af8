// A package's programs, as C++11 source, from those in judge/problems/templates.
#pragma once

#include "judge/package/package.h"

namespace fg {

/// The input validator, with the problem's limits.
std::string validator(const Problem& problem);

/// By their paths under submissions/: a solution that looks the values up, and those of its mistaken variants
/// that the tests catch.
PackageFiles submissions(const Problem& problem, const TestSet& tests);

}  // namespace fg
