// A problem in the ICPC problem package format, in the `legacy` version, with what DOMjudge needs besides.
#pragma once

#include <filesystem>
#include <map>

#include "base/deadline.h"
#include "judge/sets/test_set.h"

namespace fg {

/// Each file's text, by its path in the package.
using PackageFiles = std::map<std::filesystem::path, std::string>;

/// `note` hears of what a judge may refuse.
PackageFiles package_files(const Problem& problem, const TestSet& tests, Seconds time_limit,
                           const Notify& note);

}  // namespace fg
