#pragma once

#include <string>

namespace fg {

/// Loads a shared object, and gives the address of a symbol in it. The object stays until the process ends,
/// though its file may be removed. One that does not load is bad input; the name is for that message.
const void* load_symbol(const std::string& path, const char* symbol, std::string_view name);

}  // namespace fg
