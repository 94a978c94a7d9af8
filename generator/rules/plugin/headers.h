#pragma once

#include <string_view>
#include <vector>

namespace fg::rules {

struct PluginHeader {
  std::string_view path, text;
};

/// The program carries the headers that it compiles with, so that it needs no other file of its install.
std::vector<PluginHeader> plugin_headers();

}  // namespace fg::rules
