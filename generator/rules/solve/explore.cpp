#include "generator/rules/solve/explore.h"

#include <cassert>
#include <deque>
#include <numeric>

namespace fg::rules {
namespace {

constexpr uint64_t kExploreChunk = 256;
// A level with fewer states is over before a thread could start.
constexpr uint64_t kMinSharedLevel = 4 * kExploreChunk;
// The moves of several states are numbered together, so that their cache misses overlap.
constexpr size_t kMinBatchWords = 900;
constexpr uint64_t kStatesPerReport = uint64_t{1} << 14;

class alignas(kFalseSharingBytes) Explorer {
 public:
  Explorer(const Rules& rules, StateSet* states, Graph* graph, size_t worker)
      : lister_(rules), states_(states), graph_(graph), worker_(worker) {}

  void explore(uint64_t begin, uint64_t end) {
    keys_.resize(end - begin);
    if (states_ != nullptr) {
      states_->read_keys(begin, keys_);
    } else {
      std::iota(keys_.begin(), keys_.end(), begin);
    }
    for (uint64_t number = begin; number < end;) {
      const size_t words_before = lister_.words().size();
      const std::optional<Outcome> ending = lister_.ask(keys_[number - begin]);
      const size_t words = lister_.words().size();
      if (graph_ != nullptr) graph_->cells.narrow()[number] = first_cell(ending, words - words_before);
      word_ends_.push_back(words);
      if (++number == end || words >= kMinBatchWords) record_batch(number - word_ends_.size());
    }
  }

 private:
  void record_batch(uint64_t number) {
    const std::span<Word> words = lister_.words();
    if (graph_ == nullptr) {
      size_t count = 0;
      lister_.for_each_state([&](Word word) { words[count++] = ListedMove::key_in(word); });
      states_->number(words.first(count));
    } else {
      if (states_ != nullptr) states_->number(words);
      for (size_t begin = 0; const size_t end : word_ends_) {
        graph_->predecessors.add(worker_, number++, words.subspan(begin, end - begin));
        begin = end;
      }
    }
    lister_.clear();
    word_ends_.clear();
  }

  MoveLister lister_;
  StateSet* states_;
  Graph* graph_;
  size_t worker_;
  std::vector<Key> keys_;
  std::vector<size_t> word_ends_;  // where each state's moves end in the list
};

}  // namespace

void explore(const Rules& rules, StateSet* states, Graph* graph, Workspace& workspace) {
  assert(states != nullptr || graph != nullptr);
  assert(graph == nullptr || rules.kind == ValueKind::outcome);
  if (states != nullptr) {
    std::vector<Key> openings = MoveLister(rules).openings();
    states->number(openings);
  }
  std::deque<Explorer> explorers;
  while (explorers.size() < (rules.is_thread_safe ? workspace.threads() : 1)) {
    explorers.emplace_back(rules, states, graph, explorers.size());
  }

  const auto found = [&] { return states != nullptr ? states->size() : rules.box.size(); };
  uint64_t level = 0;
  uint64_t next_report = 0;
  const Workspace::ChunkBody explore_chunk = [&](size_t worker, uint64_t begin, uint64_t end) {
    explorers[worker].explore(level + begin, level + end);
    if (worker != 0 || level + end < next_report) return;
    next_report = level + end + kStatesPerReport;
    workspace.show(level + end, found(), concat("exploring ", counted(found(), "state")));
  };
  for (uint64_t level_end = 0; (level_end = found()) > level; level = level_end) {
    if (graph != nullptr) graph->cells.grow_to(level_end);
    const uint64_t size = level_end - level;
    Workspace::for_chunks(size, kExploreChunk, size < kMinSharedLevel ? 1 : explorers.size(), explore_chunk);
  }
}

}  // namespace fg::rules
