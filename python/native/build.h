#pragma once

#include "python/native/convert.h"

namespace fg::python {

/// The bytes of a heap game's table. With 0 threads it uses every core. It is called with the GIL, and stops
/// if a signal's handler raises.
Bytes build(const std::string& game, uint64_t longest_heap, uint64_t threads);

}  // namespace fg::python
