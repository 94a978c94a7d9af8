// A problem's statement. It is written once, in a little of TeX, from the texts in judge/problems/templates.
#pragma once

#include "judge/sets/problem.h"

namespace fg {

struct Sample {
  std::string input, answers;
};

/// "Logging Game", "Kayles", "Subtraction Game".
std::string title_of(const Problem& problem);

std::string statement_tex(const Problem& problem);

/// A page that needs no other file. Unlike the TeX, to which a judge adds them, it has the samples and the
/// limit.
std::string statement_html(const Problem& problem, std::span<const Sample> samples, std::string_view seconds);

}  // namespace fg
