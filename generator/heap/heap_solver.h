// The Grundy values of a heap game, from heap 0 upwards.
#pragma once

#include <limits>

#include "generator/heap/checker.h"
#include "generator/heap/crew.h"
#include "generator/heap/guesser.h"
#include "generator/heap/mex_search.h"
#include "generator/job.h"

namespace fg {

/// Tests make these small. The first two do not change the values.
struct Tuning {
  uint64_t quiet_heaps = 1024;  // guessing starts after at least so many common heaps in a row
  size_t most_set_bytes = kMaxSetBytes;
  Grundy widest_value = std::numeric_limits<Grundy>::max();  // a wider one is an error
};

struct LargestValue {
  Grundy value = 0;
  uint64_t heap = 0;  // the first that has it
};

class HeapSolver {
 public:
  /// It holds at most `capacity` values.
  HeapSolver(const HeapRules& rules, size_t capacity, const Job& job, Tuning tuning = {});

  /// Carries on from a history that has forgotten its middle, but no rare heap.
  void resume(History history, Mask mask, uint64_t depth, LargestValue largest);

  /// The heaps that are certain. The history may have guesses beyond them.
  uint64_t size() const { return size_; }
  const History& history() const { return history_; }
  const Moves& moves() const { return moves_; }
  const Census& census() const { return census_; }
  LargestValue largest() const { return largest_; }

  /// The certain values, if none is forgotten.
  std::span<const Grundy> values() const { return history_.first().first(size_); }
  std::vector<Grundy> take_values() { return history_.take_values(); }

  /// Works for a few milliseconds towards having so many heaps, which must fit the history. False if the next
  /// heap needs a value that is forgotten.
  bool step(uint64_t end);

  /// Takes the next values as known. Nothing may be forgotten.
  void append(std::span<const Grundy> known);

  /// Looks for a better mask. Nothing may be forgotten.
  void review_mask();

  /// The least D from the last rare heap up such that each later heap reaches every value below its own by a
  /// move whose smaller part is at most D. It covers the heaps before measured().
  uint64_t depth() const { return depth_; }
  uint64_t measured() const { return measured_; }

  /// Works for a few milliseconds towards measuring so many of the certain heaps.
  void measure(uint64_t end);

  /// Takes the depth of the heaps before `end` as known; or, with the defaults, starts measuring anew.
  void set_depth(uint64_t depth = 0, uint64_t end = 0);

  /// The values at each end that the solver needs to go on, or nothing if it needs them all.
  std::optional<uint64_t> values_needed() const;

  /// Makes room. The history must keep the values needed, and every heap must be measured.
  void forget() { history_.forget_before(size_); }

  /// The sets that hold the ranks of all values so far, guesses included.
  SetShape shape() const { return SetShape(census_.mask().ranks_to(largest_guess_)); }

 private:
  bool may_guess() const;
  void search_batch(uint64_t end);
  void check_and_guess(uint64_t check_end, uint64_t guess_end);
  uint64_t round_heaps() const;
  void prepare_checker();
  void prepare_guesser(SetShape shape);
  void guess(uint64_t count);
  void drop_guesses();
  void reject_next();
  void accept(uint64_t end);
  void update_census();

  Moves moves_;
  Tuning tuning_;
  Isa isa_;
  uint64_t threads_;

  History history_;
  Census census_;
  uint64_t size_ = 0;
  uint64_t reviewed_ = 0;  // the heaps that the mask was chosen for
  uint64_t measured_ = 1, depth_ = 0;
  LargestValue largest_;
  Grundy largest_guess_ = 0;
  bool guess_failed_ = false;

  std::vector<MexSearch> searches_;
  std::optional<Guesser> guesser_;
  std::optional<Checker> checker_;
  uint64_t checker_expiry_ = 0;
  std::vector<std::vector<uint64_t>> scratch_;  // by piece of a check
  std::unique_ptr<Crew> crew_ = std::make_unique<Crew>();
};

}  // namespace fg
