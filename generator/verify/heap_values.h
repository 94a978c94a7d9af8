// Checking each value of a heap game against its moves.
#pragma once

#include "generator/job.h"
#include "tables/content.h"

namespace fg {

/// Fails unless each value is the least that the heap's moves lack. `name` is the table's. If the content
/// records a sparse space, this returns the figures that its mask truly has among the values.
std::optional<SparseSpace> check_values(const HeapContent& content, std::span<const Grundy> values,
                                        const std::string& name, const Job& job);

}  // namespace fg
