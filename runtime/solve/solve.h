// Contest input to contest output.
#pragma once

#include <optional>

#include "base/cpu.h"
#include "base/file.h"
#include "runtime/games/heap_oracle.h"
#include "runtime/games/twofour_oracle.h"
#include "runtime/input/lexer.h"

namespace fg {

struct SolveOptions {
  std::optional<Isa> fast_path = best_isa();  // without it, every game goes through the lexer
  int threads = 1;
  Notify notify = [](const std::string&) {};
};

void solve(const TwoFourOracle& oracle, Source& source, Output& out, const SolveOptions& options);
void solve(const HeapOracle& oracle, Source& source, Output& out, const SolveOptions& options);

/// These also enforce the contest's limits and exact layout.
void solve_strictly(const TwoFourOracle& oracle, Source& source, Output& out);
void solve_strictly(const HeapOracle& oracle, Source& source, Output& out);

}  // namespace fg
