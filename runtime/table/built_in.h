// The shipped tables, as part of the program. The build writes the source that defines them.
#pragma once

#include <span>
#include <string_view>

namespace fg {

struct BuiltInTable {
  std::string_view file_name, bytes;
};

std::span<const BuiltInTable> built_in_tables();

}  // namespace fg
