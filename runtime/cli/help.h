#pragma once

#include <string>

namespace fg {

std::string program_help();
std::string solve_help();
std::string analyze_help();
std::string play_help();
std::string lookup_help();
std::string info_help();

}  // namespace fg
