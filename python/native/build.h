#pragma once

#include "python/native/convert.h"

namespace fg::python {

/// Checks the `threads` of a build. 0 stands for every core.
int thread_count(uint64_t threads);

/// The bytes of a heap game's table. It is called with the GIL, and stops if a signal's handler raises.
Bytes build(const std::string& game, uint64_t longest_heap, uint64_t threads);

}  // namespace fg::python
