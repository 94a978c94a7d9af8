// Why a game's answer is right, in words for a student.
#pragma once

#include "judge/sets/batch.h"

namespace fg {

struct Why {
  std::string summary;               // names the winning move, if the first player has one
  std::vector<std::string> replies;  // or else each different first move, and how it is met
};

Why explain(const OpenGame& game, const ContestGame& opening);

}  // namespace fg
