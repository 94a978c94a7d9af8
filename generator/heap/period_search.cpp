#include "generator/heap/period_search.h"

#include <utility>

#include "generator/heap/replay.h"

namespace fg {
namespace {

// A stage ends when the heaps have grown by one part in so many.
constexpr uint64_t kStageGrowth = 8;
constexpr size_t kMaxKnownAtOnce = size_t{1} << 20;
constexpr auto kTickInterval = std::chrono::milliseconds(10);
// A bookmark leaves room for the depth to grow by this factor, and keeps at least so many values at each end.
constexpr uint64_t kDepthMargin = 4;
constexpr uint64_t kFewestMarked = uint64_t{1} << 16;

}  // namespace

PeriodSearch::PeriodSearch(const HeapRules& rules, uint64_t last_heap, size_t capacity, const Job& job,
                           Tuning tuning)
    : job_(job), end_(last_heap + 1), solver_(rules, capacity, job, tuning) {}

void PeriodSearch::resume(const Bookmark& bookmark) {
  const size_t capacity = std::max(solver_.history().capacity(), History::kQuarters * bookmark.first.size());
  const Mask mask = mask_for(solver_.moves(), bookmark.mask, bookmark.counts_parity).value_or(Mask{});
  solver_.resume(History(capacity, bookmark.first, bookmark.latest, bookmark.heaps), mask, bookmark.depth,
                 bookmark.largest);
  rare_heaps_ = solver_.census().rare_heaps();
  candidate_ = bookmark.candidate;
  if (!candidate_) watch_.emplace(window(), bookmark.heaps, bookmark.snapshots);
  weigh_candidate();
}

Bookmark PeriodSearch::bookmark() const {
  const History& history = solver_.history();
  const uint64_t heaps = solver_.size();
  const uint64_t needed = solver_.values_needed().value_or(heaps);
  const uint64_t kept = std::min<uint64_t>(history.kept(), std::max(kFewestMarked, kDepthMargin * needed));
  const bool is_measured = !solver_.moves().may_split() || solver_.measured() == heaps;
  if (history.is_whole() && (!(watch_ || candidate_) || !is_measured || kept < needed || heaps <= 2 * kept)) {
    return {.heaps = heaps, .first = {history.at(0), history.at(heaps)}};
  }
  return {.heaps = heaps,
          .first = {history.first().data(), history.first().data() + kept},
          .latest = {history.at(heaps - kept), history.at(heaps)},
          .mask = static_cast<Grundy>(solver_.census().mask().bits),
          .counts_parity = solver_.census().mask().counts_parity,
          .depth = solver_.depth(),
          .largest = solver_.largest(),
          .snapshots = watch_ ? watch_->snapshots() : std::vector<Snapshot>(),
          .candidate = candidate_};
}

void PeriodSearch::tick() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_tick_) return;
  next_tick_ = now + kTickInterval;
  job_.progress(static_cast<double>(solver_.size()) / static_cast<double>(end_));
}

// So many of the latest values decide the next guess.
size_t PeriodSearch::window() const {
  return static_cast<size_t>(
      std::max<uint64_t>(1, solver_.census().last_rare_heap() + solver_.moves().most_taken));
}

bool PeriodSearch::has_window() const {
  return !solver_.moves().may_split() || solver_.census().mask().bits != 0;
}

bool PeriodSearch::fits_window(Period period) const {
  const Census& census = solver_.census();
  return has_window() && (census.rare_heaps() == 0 || census.last_rare_heap() < period.preperiod);
}

void PeriodSearch::use_trusted_depth() {
  if (!trusted_ || solver_.size() < trusted_->second) return;
  const auto [sparse, end] = *std::exchange(trusted_, std::nullopt);
  const Census& census = solver_.census();
  if (sparse.mask == census.mask().bits && sparse.counts_parity == census.mask().counts_parity &&
      sparse.last_rare_heap == census.last_rare_heap() && sparse.depth < end && solver_.measured() < end) {
    solver_.set_depth(sparse.depth, end);
  }
}

void PeriodSearch::measure_to(uint64_t end) {
  while (solver_.census().mask().bits != 0 && solver_.measured() < end) {
    solver_.measure(end);
    tick();
  }
}

void PeriodSearch::advance(std::span<const Grundy> known) {
  const History& history = solver_.history();
  if (history.room() == 0 && solver_.size() == history.size()) return make_room();
  const uint64_t target =
      std::min({end_, history.is_whole() ? stage_end_ : end_, history.size() + history.room()});
  if (known.empty()) {
    stuck_ = !solver_.step(target);
  } else {
    solver_.append(known.first(
        static_cast<size_t>(std::min<uint64_t>({known.size(), kMaxKnownAtOnce, target - solver_.size()}))));
  }
  follow_values();
  if (!proof_ && history.is_whole() && solver_.size() == stage_end_ && solver_.size() != end_) end_stage();
  use_trusted_depth();
  tick();
}

void PeriodSearch::make_room() {
  if (solver_.history().is_whole()) {
    end_stage();
    if (proof_) return;
    measure_to(solver_.size());
    const auto needed = solver_.values_needed();
    stuck_ = !needed || *needed > solver_.history().kept();
  }
  if (!stuck_) solver_.forget();
}

void PeriodSearch::follow_values() {
  if (solver_.census().rare_heaps() != rare_heaps_) {
    watch_.reset();
    candidate_.reset();
  }
  const auto recurrence = watch_ ? watch_->watch(solver_.history(), solver_.size()) : std::nullopt;
  if (recurrence && solver_.history().is_whole()) {
    candidate_ = period_with_length(solver_.values(), recurrence->period);
  } else if (recurrence) {
    candidate_ = {.preperiod = replay_to_preperiod(solver_, watch_->snapshots(), *recurrence, job_.isa,
                                                   [this] { tick(); }),
                  .length = recurrence->period};
  }
  if (recurrence) watch_.reset();
  weigh_candidate();
}

void PeriodSearch::end_stage() {
  stage_end_ = solver_.size() + solver_.size() / kStageGrowth;
  if (watch_) return;
  search_values();
  const size_t snapshot_size = PeriodWatch::snapshot_size(window());
  if (!proof_ && !candidate_ && has_window() &&
      solver_.size() > window() + snapshot_size + 2 * PeriodWatch::kStride) {
    watch_.emplace(window(), solver_.size());
  }
}

void PeriodSearch::search_values() {
  solver_.review_mask();
  rare_heaps_ = solver_.census().rare_heaps();
  const Tick on_tick = [this] { tick(); };
  const HeapRules& rules = solver_.moves().rules;
  // After so long a run of common heaps, any period that can be proved repeats a window too.
  const bool is_quiet =
      has_window() && solver_.census().last_rare_heap() < solver_.size() / 4 && window() < solver_.size() / 4;
  candidate_ = is_quiet ? std::nullopt : prove_by_guy_smith(rules, solver_.values(), on_tick);
  // A window that holds a rare heap, or the empty one, is not yet one of those that decide the next.
  const auto common = solver_.values().subspan(static_cast<size_t>(solver_.census().last_rare_heap()) + 1);
  if (!candidate_ && has_window()) {
    const auto period = period_of_last(common, window(), on_tick);
    if (period) candidate_ = period_with_length(solver_.values(), period->length);
  }
  weigh_candidate();
}

// The candidate holds for every heap so far: it was found among them, and the guesses since have repeated it.
void PeriodSearch::weigh_candidate() {
  if (!candidate_) return;
  const HeapRules& rules = solver_.moves().rules;
  const uint64_t by_guy_smith = rules.unequal_parts ? UINT64_MAX : heap_to_prove(rules, *candidate_);
  const auto window_comes_first = [&] {
    return heap_to_prove_by_window(rules, *candidate_, solver_.depth()) <
           std::min(solver_.size(), by_guy_smith);
  };
  if (fits_window(*candidate_) && window_comes_first()) measure_to(solver_.size());
  if (fits_window(*candidate_) && window_comes_first()) {
    proof_ = {*candidate_, ProofKind::window};
  } else if (by_guy_smith < solver_.size()) {
    proof_ = {*candidate_, ProofKind::guy_smith};
  }
}

HeapContent PeriodSearch::finish() {
  if (!proof_ && solver_.history().is_whole()) search_values();
  const HeapRules& rules = solver_.moves().rules;
  uint64_t last_heap = solver_.size() - 1;
  uint64_t measured_end = solver_.size();
  if (proof_ && proof_->kind == ProofKind::window) {
    last_heap = heap_to_prove_by_window(rules, proof_->period, solver_.depth());
  } else if (proof_) {
    last_heap = heap_to_prove(rules, proof_->period);
    // The depth is that of the heaps in a table, however far past them the solver has gone.
    measured_end = std::min(measured_end, std::max(last_heap, kMinLongestHeap) + 1);
    if (solver_.history().is_whole() && solver_.measured() > measured_end) solver_.set_depth();
  }
  HeapContent content{.rules = rules,
                      .longest_heap = last_heap,
                      .proof = proof_,
                      .largest_value = solver_.largest().value,
                      .largest_value_heap = solver_.largest().heap};
  const Census& census = solver_.census();
  if (census.mask().bits == 0 || (proof_ && !fits_window(proof_->period))) return content;
  measure_to(measured_end);
  content.sparse = {.mask = static_cast<Grundy>(census.mask().bits),
                    .counts_parity = census.mask().counts_parity,
                    .rare_heaps = census.rare_heaps(),
                    .last_rare_heap = census.last_rare_heap(),
                    .depth = solver_.depth()};
  return content;
}

}  // namespace fg
