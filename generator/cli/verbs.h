// What each verb does. main.cpp lists their options.
#pragma once

#include "generator/cli/arguments.h"

namespace fg::gen {

void run_build(const Arguments& arguments, Output& out);
void run_period(const Arguments& arguments, Output& out);
void run_verify(const Arguments& arguments, Output& out);
void run_export(const Arguments& arguments, Output& out);
void run_cases(const Arguments& arguments, Output& out);

}  // namespace fg::gen
