// Checking a table by the rules, with plain code that shares no kernel with the solvers.
#pragma once

#include <string>

#include "generator/job.h"
#include "runtime/table/table.h"

namespace fg {

/// These check every value and repeat the proof, and return a report. What is wrong is a bad_input error.
std::string verify_twofour(const Table& table, const Job& job);
std::string verify_heaps(const Table& table, const Job& job);

/// Checks the checksums, and then the values.
std::string verify(const Table& table, const Job& job);

/// Fails unless the table records exactly the repetition that its values prove.
void require_recorded(const Table& table, const std::optional<Repetition>& proved);

}  // namespace fg
