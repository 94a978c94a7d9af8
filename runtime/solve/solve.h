// Contest input to contest output.
#pragma once

#include <optional>

#include "os/processor.h"
#include "runtime/game/open_game.h"
#include "runtime/input/source.h"

namespace fg {

struct SolveOptions {
  std::optional<Isa> fast_path = best_isa();  // without it, every game goes through the lexer
  std::optional<int> threads = 1;             // without it, the cores are counted once the input proves large
  Notify notify = [](const std::string&) {};
};

/// How many games each way answered.
struct Ways {
  uint64_t lexer = 0, fast_path = 0;
  uint64_t same_lines = 0, in_parallel = 0;  // of the fast path's
};

Ways solve(const OpenGame& game, Source& source, Output& out, const SolveOptions& options);

}  // namespace fg
