// What `period` found, as text for people or as a line of JSON.
#pragma once

#include "generator/store/find_period.h"

namespace fg::gen {

void write_period_text(const PeriodReport& report, Output& out);
void write_period_json(const PeriodReport& report, Output& out);

}  // namespace fg::gen
