// The search for one heap's Grundy value: the least value that none of its moves has.
#pragma once

#include <vector>

#include "base/cpu.h"
#include "generator/heap/sparse_space.h"

namespace fg {

/// What the searches of a batch of heaps share.
struct SolvedHeaps {
  std::vector<uint64_t> takes_leaving_one, takes_leaving_two;
  Octal rules;
  Isa isa;
  std::vector<Grundy> values;
  Grundy* mirror;    // mirror[-heap] is values[heap], so that both parts of the splits run forwards
  unsigned ceiling;  // a power of two above every value, and so above every xor of them
  uint64_t settled;  // the heaps before the batch; `space` lists the rare ones among these
  SparseSpace space;
};

class alignas(64) MexSearch {
 public:
  /// Searches the moves that leave only settled heaps. The searches of a batch can do this at once.
  void start(const SolvedHeaps& solved, uint64_t heap);

  /// Adds the few other moves, once all smaller heaps are solved, and returns the value.
  unsigned finish(const SolvedHeaps& solved);

 private:
  // The splits of `total` into two settled heaps, by their smaller part, that are not marked yet.
  struct Splits {
    uint64_t total, next, end;
  };

  void mark_rare_splits(const SolvedHeaps& solved, uint64_t total);
  void mark_next(const SolvedHeaps& solved, Splits& splits, uint64_t count);
  bool is_option(const SolvedHeaps& solved, unsigned value);
  void advance(const SolvedHeaps& solved);

  template <class Visit>
  void for_each_late_option(const SolvedHeaps& solved, Visit visit) const;

  uint64_t heap_ = 0;
  unsigned mex_ = 0;           // every smaller value is an option
  std::vector<uint8_t> seen_;  // the values known to be options
  std::vector<Splits> splits_;
};

}  // namespace fg
