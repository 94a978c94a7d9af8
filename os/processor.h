// What the processor offers this process.
#pragma once

#include "base/vectors.h"

namespace fg {

/// The cores that this process may use.
int core_count();

/// The widest instruction set that this processor runs.
Isa best_isa();

}  // namespace fg
