#pragma once

#include <cstdint>

namespace fg {

/// Fails if the machine, a resource limit or a container leaves less memory than this.
void require_memory(uint64_t bytes);

}  // namespace fg
