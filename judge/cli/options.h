// The options that the judge's verbs share, as values.
#pragma once

#include "judge/check/check.h"
#include "runtime/cli/arguments.h"

namespace fg {

Seconds read_time_limit(const Arguments& arguments);

/// Opens the game's table. `note` hears of limits that the teacher may not expect.
Problem read_problem(const Arguments& arguments, const Notify& note);

Exam read_exam(const Arguments& arguments, const Notify& note);

}  // namespace fg
