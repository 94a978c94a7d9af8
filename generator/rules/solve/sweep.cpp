#include "generator/rules/solve/sweep.h"

#include <algorithm>
#include <chrono>
#include <deque>

#include "generator/rules/solve/evaluator.h"

namespace fg::rules {
namespace {

using Clock = std::chrono::steady_clock;

// A thread that has waited this long solves the state itself, as the other may have lost its processor.
constexpr auto kPatience = std::chrono::microseconds(500);
// A thread that has caught up with another lets it get this far ahead, or they would fight over each cache
// line.
constexpr auto kHeadStart = std::chrono::microseconds(5);

constexpr uint64_t kFillChunk = uint64_t{1} << 19;
constexpr uint64_t kReachableChunk = 1024;
constexpr uint64_t kMinRowStates = 32, kGoodRowStates = 256;
constexpr uint64_t kMovesInChunk = uint64_t{1} << 16;
constexpr uint64_t kMovesForOwnChunk = 512;
constexpr uint64_t kSampledStates = 15;

struct Plan {
  uint64_t states;
  bool descends;  // whether the highest number comes first
  uint64_t chunk;

  /// Turns a place in the sweep into a state's number, and back.
  uint64_t flip(uint64_t index) const { return descends ? states - 1 - index : index; }
};

// A row is all the values of the last few coordinates. One thread can follow another along the next row. A
// game with no rows can share only states that have many moves, each of which takes long enough to hand over.
uint64_t chunk_for(const Box& box, uint64_t moves_each) {
  uint64_t row = 1;
  for (size_t i = box.coordinates() - 1; i > 0 && row < kGoodRowStates; --i) {
    row *= static_cast<uint64_t>(box.max()[i]) + 1;
  }
  if (row >= kMinRowStates && row < box.size()) return row;
  return moves_each >= kMovesForOwnChunk ? 1 : kMovesInChunk / (moves_each + kMinRowStates);
}

// By the moves of a few states from all over the box.
Plan plan_for_box(const Rules& rules) {
  MoveLister lister(rules);
  uint64_t moves = 0, moves_up = 0;
  for (uint64_t sample = 1; sample <= kSampledStates; ++sample) {
    const Key key = rules.box.size() * sample / (kSampledStates + 1);
    lister.clear();
    lister.ask(key);
    lister.for_each_state([&](Word word) {
      ++moves;
      moves_up += ListedMove::key_in(word) > key ? 1U : 0U;
    });
  }
  return {.states = rules.box.size(),
          .descends = 2 * moves_up > moves,
          .chunk = chunk_for(rules.box, moves / kSampledStates)};
}

struct Cycle {
  std::vector<Key> keys;
};

class alignas(kFalseSharingBytes) Sweeper {
 public:
  Sweeper(SweepState& shared, const Plan& plan, Workspace& workspace)
      : shared_(shared), plan_(plan), evaluator_(shared), on_path_(workspace) {}

  void solve_chunk(uint64_t begin, uint64_t end) {
    wait_below_ = begin;
    evaluator_.guard([&] {
      for (uint64_t place = begin; place < end; ++place) {
        const uint64_t number = plan_.flip(place);
        if (!is_solved(number) && !try_to_solve(number)) solve_depth_first(number);
      }
    });
  }

 private:
  // On the stack, this marks a state whose unsolved successors are above it. The marked ones are a line of
  // play.
  static constexpr uint64_t kExpanded = uint64_t{1} << 63;

  bool is_solved(uint64_t number) const { return shared_.cells.load(number) != shared_.cells.unsolved(); }
  bool is_on_path(uint64_t number) const { return (on_path_[number / 64] >> number % 64 & 1) != 0; }
  void toggle_on_path(uint64_t number) { on_path_[number / 64] ^= uint64_t{1} << number % 64; }

  // False if the state is not another thread's to solve, or that thread is slow.
  bool wait_for(uint64_t number) {
    if (plan_.flip(number) >= wait_below_) return false;
    const Clock::time_point start = Clock::now();
    const Clock::time_point first_look = plan_.chunk == 1 ? start : start + kHeadStart;
    for (Clock::time_point now = start; now < first_look || !is_solved(number); now = Clock::now()) {
      if (now < start + kPatience) continue;
      wait_below_ = 0;
      return false;
    }
    return true;
  }

  // Otherwise it leaves the successors that it needs in `missing_`.
  bool try_to_solve(uint64_t number) {
    missing_.clear();
    evaluator_.begin(number, [this](uint64_t next) {
      if (!wait_for(next)) missing_.push_back(next);
    });
    if (missing_.empty()) shared_.cells.store(number, evaluator_.finish());
    return missing_.empty();
  }

  // The successor that is furthest along the sweep goes on top. If moves lead that way, it needs none of the
  // others, and the stack stays short.
  void expand_top() {
    toggle_on_path(stack_.back() & ~kExpanded);
    stack_.back() |= kExpanded;
    std::ranges::sort(missing_, {}, [this](uint64_t next) { return plan_.flip(next); });
    for (const uint64_t next : missing_) {
      if (is_on_path(next)) throw cycle_from(next);
      stack_.push_back(next);
    }
  }

  void solve_depth_first(uint64_t root) {
    on_path_.grow_to(plan_.states / 64 + 1);
    stack_ = {root};
    expand_top();
    while (!stack_.empty()) {
      const uint64_t number = stack_.back() & ~kExpanded;
      if (stack_.back() >= kExpanded) toggle_on_path(number);
      if (is_solved(number) || try_to_solve(number)) {
        stack_.pop_back();
      } else {
        expand_top();
      }
    }
  }

  Cycle cycle_from(uint64_t number) const {
    Cycle cycle;
    for (auto entry = std::ranges::find(stack_, number | kExpanded); entry != stack_.end(); ++entry) {
      if (*entry >= kExpanded) cycle.keys.push_back(shared_.key_of(*entry - kExpanded));
    }
    return cycle;
  }

  SweepState& shared_;
  Plan plan_;
  Evaluator evaluator_;
  uint64_t wait_below_ = 0;  // a place in the sweep
  std::vector<uint64_t> missing_, stack_;
  LargeArray<uint64_t> on_path_;  // a bit for each state
};

}  // namespace

std::vector<Key> sweep(const Rules& rules, const StateSet* states, Cells& cells, Workspace& workspace) {
  // Reachable states are numbered breadth first, so most of their moves lead to higher numbers.
  const Plan plan = states != nullptr
                        ? Plan{.states = states->size(), .descends = true, .chunk = kReachableChunk}
                        : plan_for_box(rules);
  cells.grow_to(plan.states);
  workspace.for_chunks(plan.states, kFillChunk, [&](size_t, uint64_t begin, uint64_t end) {
    for (uint64_t number = begin; number < end; ++number) cells.store(number, cells.unsolved());
  });

  SweepState shared{.rules = rules, .states = states, .cells = cells};
  std::deque<Sweeper> sweepers;
  while (sweepers.size() < (rules.is_thread_safe ? workspace.threads() : 1)) {
    sweepers.emplace_back(shared, plan, workspace);
  }
  try {
    Workspace::for_chunks(plan.states, plan.chunk, sweepers.size(),
                          [&](size_t worker, uint64_t begin, uint64_t end) {
                            sweepers[worker].solve_chunk(begin, end);
                            if (worker == 0) workspace.show(end, plan.states, "solving");
                          });
  } catch (Cycle& cycle) {
    return std::move(cycle.keys);
  }
  return {};
}

}  // namespace fg::rules
