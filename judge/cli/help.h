#pragma once

#include <string>

namespace fg {

std::string judge_help();
std::string check_help();
std::string grade_help();
std::string package_help();

}  // namespace fg
