// A move in a heap, or a cut of a log.
#pragma once

#include <span>
#include <vector>

#include "runtime/heap/length.h"
#include "tables/heap/names.h"

namespace fg {

struct HeapMove {
  uint64_t heap;  // its number, from 1
  Length length;
  uint64_t take;       // a cut of a real length takes nothing
  Length first_piece;  // 0 if nothing is left

  /// What is left of the heap: none, one or two.
  std::vector<Length> pieces() const;
  std::vector<std::string> piece_texts() const;
  /// As a player types it: "1 1.5 1.5".
  std::string text() const;
  /// The same move on the integer parts.
  HeapOption option() const;
};

/// For a log, one of the cuts that leave the option's integer parts.
HeapMove move_for(Lengths lengths, uint64_t heap, const Length& length, const HeapOption& option);

/// The move that leaves these pieces; for a log, one piece is enough. If it is illegal, an error says why.
HeapMove move_leaving(const HeapRules& rules, Lengths lengths, uint64_t heap, const Length& length,
                      std::vector<Length> pieces);

constexpr const char* heap_noun(Lengths lengths) { return lengths == Lengths::real ? "log" : "heap"; }

/// "cut log 1 (3) into 1.5 and 1.5", or "take 2 from heap 1 (9), leaving 3 and 4".
std::string describe(const HeapMove& move, Lengths lengths);

/// "You may take 1 to 10, 20 or 64"; nothing unless it is a subtraction game.
std::optional<std::string> describe_subtraction(const HeapRules& rules);

/// "You may take 1 and leave 0 or 1 heaps; take 2 and ...".
std::string describe(const HeapRules& rules);

}  // namespace fg
