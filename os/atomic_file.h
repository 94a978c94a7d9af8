// Replacing a file so that readers, and crashes, see either all of the old one or all of the new.
#pragma once

#include <string>
#include <string_view>

namespace fg {

/// Writes PATH.partial, syncs it, and renames it. The name is fixed, so that the next write takes over
/// whatever a killed one left. Through a symbolic link, it is the target that is replaced.
void replace_file(const std::string& path, std::string_view bytes);

/// Fails if replace_file() could not start.
void require_replaceable(const std::string& path);

}  // namespace fg
