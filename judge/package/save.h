// A package on disk: a folder, or a zip if the path ends in ".zip".
#pragma once

#include "judge/package/package.h"

namespace fg {

/// A folder is made if need be, and must be empty. After a failure, no part of the package is left.
void save_package(const PackageFiles& files, const std::filesystem::path& path);

/// Whether the format allows the saved package's name, from which a judge takes the problem's short name.
bool is_package_name(const std::filesystem::path& path);

}  // namespace fg
