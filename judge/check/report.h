#pragma once

#include "base/json.h"
#include "judge/check/check.h"

namespace fg {

int64_t milliseconds(Seconds time);

/// How a program ended, unless it exited with 0: "exited with status 1", "wrote more than 8 MiB".
std::string describe_ending(const ChildRun& run, const ChildLimits& limits);

/// Someone else's text under a title, cut short, and with its control characters made harmless.
void write_block(std::string_view title, std::string_view text, Output& out);

/// For a terminal, or to hand to a student.
void write_check_text(const Exam& exam, const Check& check, Output& out);

void add_check_json(const Exam& exam, const Check& check, JsonObject& json);

}  // namespace fg
