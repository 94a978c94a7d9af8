// While rare heaps keep coming, heaps are *searched*, in batches. Nearly all of a heap's moves leave only
// heaps from before the batch, so the threads search those at once; then one thread goes through the batch in
// order and adds the moves into the batch itself.
//
// Once they stop, heaps are *guessed* to be common. In each round one thread guesses a run of heaps while the
// others check the run before. Only checked heaps count; where a check fails, the search takes over again.
#include "generator/heap/heap_solver.h"

#include "base/error.h"
#include "generator/heap/unsplit.h"

namespace fg {
namespace {

// More tasks share a round more evenly. But a larger batch has more late moves, which one thread must add.
constexpr uint64_t kTasksPerThread = 4;
constexpr uint64_t kMaxTasks = 32;
// Below this, heaps are solved faster than threads can meet.
constexpr uint64_t kFirstSharedHeap = 4096;

// A round of guesses marks about so many bytes of sets, which takes about half a millisecond.
constexpr uint64_t kRoundBytes = uint64_t{1} << 26;
constexpr uint64_t kLongestRound = uint64_t{1} << 17;
constexpr uint64_t kShortestRound = 64;
// The guesses that a rare heap can waste are at most a share of those that it follows.
constexpr uint64_t kQuietPerRound = 4;
// The later a rare heap comes, the likelier another is, and the more a failed check costs. So the wait before
// guessing grows once more with each so many heaps before the last.
constexpr uint64_t kHeapsPerWait = 8192;
// With more planes the search is faster, if it has the values that it needs.
constexpr unsigned kMaxPlanesThatPay = 3;
// Checks look this deep before the rest of the mirror is made.
constexpr uint64_t kFirstMirror = uint64_t{1} << 16;
// The checker's parts are chosen again each time that the heaps have grown by this factor.
constexpr uint64_t kCheckerLife = 4;
// So few heaps are measured sooner than the parts for a checker are chosen.
constexpr uint64_t kMaxScannedHeaps = 256;
// Room beyond the depth, for windows that are rounded up.
constexpr uint64_t kSpareValues = 64;

}  // namespace

HeapSolver::HeapSolver(const HeapRules& rules, size_t capacity, const Job& job, Tuning tuning)
    : moves_(rules),
      tuning_(tuning),
      isa_(job.isa),
      threads_(static_cast<uint64_t>(job.threads)),
      history_(capacity),
      searches_(threads_ > 1 ? std::min(kMaxTasks, kTasksPerThread * threads_) : 1),
      scratch_(searches_.size()) {}

void HeapSolver::resume(History history, Mask mask, uint64_t depth, LargestValue largest) {
  history_ = std::move(history);
  census_ = Census(mask);
  census_.update(history_.first());
  size_ = history_.size();
  largest_ = largest;
  largest_guess_ = largest.value;
  set_depth(depth, size_);
}

void HeapSolver::set_depth(uint64_t depth, uint64_t end) {
  depth_ = std::max(depth, census_.last_rare_heap());
  measured_ = std::max(end, census_.last_rare_heap() + 1);
  if (measured_ * kCheckerLife < checker_expiry_) checker_.reset();
}

std::optional<uint64_t> HeapSolver::values_needed() const {
  if (moves_.may_split() && (census_.mask().bits == 0 || shape().planes > kMaxPlanes)) return std::nullopt;
  return depth_ + moves_.most_taken + kSpareValues;
}

void HeapSolver::accept(uint64_t end) {
  for (; size_ < end && largest_.value < largest_guess_; ++size_) {
    if (*history_.at(size_) > largest_.value) largest_ = {*history_.at(size_), size_};
  }
  size_ = std::max(size_, end);
}

void HeapSolver::drop_guesses() {
  guesser_.reset();
  history_.resize(size_);
  largest_guess_ = largest_.value;
}

void HeapSolver::update_census() {
  if (!moves_.may_split()) return;
  const uint64_t last_rare_heap = census_.last_rare_heap();
  census_.update(values());
  if (census_.last_rare_heap() != last_rare_heap) set_depth();
}

void HeapSolver::append(std::span<const Grundy> known) {
  drop_guesses();
  history_.resize(size_ + known.size());
  std::copy(known.begin(), known.end(), history_.at(size_));
  for (const Grundy value : known) largest_guess_ = std::max(largest_guess_, value);
  accept(history_.size());
  update_census();
}

// Under the best mask the common heaps count for nothing, and under no other for less. So it stays the best
// until a heap is rare.
void HeapSolver::review_mask() {
  const Mask before = census_.mask();
  if (!moves_.may_split() || (before.bits != 0 && census_.last_rare_heap() < reviewed_)) return;
  census_.review(moves_, values());
  reviewed_ = size_;
  if (census_.mask() == before) return;
  drop_guesses();
  checker_.reset();
  set_depth();
}

bool HeapSolver::may_guess() const {
  if (guess_failed_ || !values_needed()) return false;
  const uint64_t last_rare_heap = census_.last_rare_heap();
  const uint64_t wait = tuning_.quiet_heaps * (last_rare_heap / kHeapsPerWait + 1);
  return !history_.is_whole() ||
         (shape().planes <= kMaxPlanesThatPay && size_ > last_rare_heap + moves_.most_taken + wait);
}

bool HeapSolver::step(uint64_t end) {
  if (!moves_.may_split()) {
    const auto count = static_cast<size_t>(std::min<uint64_t>(end - size_, unsplit_step(moves_)));
    history_.resize(size_ + count);
    const std::span<Grundy> values(history_.at(size_), count);
    solve_unsplit(moves_, size_, values);
    for (const Grundy value : values) largest_guess_ = std::max(largest_guess_, value);
    accept(history_.size());
    return true;
  }
  if (size_ >= kFirstSharedHeap) crew_->hire(std::min<uint64_t>(threads_, searches_.size()) - 1);
  if (may_guess()) {
    check_and_guess(history_.size(), end);
  } else if (census_.mask().bits != 0 && measured_ < size_) {
    measure(size_);
  } else if (history_.is_whole()) {
    search_batch(end);
  } else {
    return false;
  }
  return true;
}

void HeapSolver::search_batch(uint64_t end) {
  drop_guesses();
  update_census();
  guess_failed_ = false;
  const uint64_t lanes = MexSearch::heaps_at_once(moves_);
  const uint64_t count = std::min((size_ >= kFirstSharedHeap ? searches_.size() : 1) * lanes, end - size_);
  const uint64_t searches = (count + lanes - 1) / lanes;
  history_.extend_mirror(size_ / 2 + searches * lanes);
  HeapBatch batch{.moves = moves_,
                  .census = census_,
                  .history = history_,
                  .isa = isa_,
                  .first_heap = size_,
                  .depth = census_.mask().bits != 0 ? depth_ : size_,
                  .ceiling = std::bit_ceil(largest_.value + 1U)};
  for (size_t i = 0; i < searches; ++i) searches_[i].make_room(batch);
  crew_->run_round(
      searches, [&](uint64_t i) { searches_[i].start(batch, batch.first_heap + i * lanes); }, [] {});
  history_.resize(size_ + count);
  for (size_t i = 0; i < count; ++i) {
    const unsigned value = searches_[i / lanes].finish(batch, i % lanes);
    if (value > tuning_.widest_value) {
      fail(Fault::bad_input, "heap ", size_, " has the value ", value, ", but a table holds none above ",
           tuning_.widest_value, "; use --max ", size_ - 1);
    }
    *history_.at(size_) = static_cast<Grundy>(value);
    largest_guess_ = std::max(largest_guess_, static_cast<Grundy>(value));
    batch.ceiling = std::bit_ceil(largest_guess_ + 1U);
    accept(size_ + 1);
  }
  update_census();
  for (; census_.mask().bits != 0 && measured_ >= batch.first_heap && measured_ < size_; ++measured_) {
    const uint64_t i = measured_ - batch.first_heap;
    if (!searches_[i / lanes].went_deep(i % lanes)) continue;
    history_.extend_mirror(measured_ / 2 + 1);
    depth_ = check_by_scans(moves_, census_.mask(), history_, isa_, measured_, measured_ + 1, depth_).depth;
  }
}

uint64_t HeapSolver::round_heaps() const {
  const SetShape sets = shape();
  const uint64_t heap_bytes =
      (census_.rare_heaps() + 1) * moves_.leaving_two.size() * sets.planes * sets.word_bytes();
  const uint64_t quiet = measured_ - census_.last_rare_heap();
  return std::clamp(std::min(kRoundBytes / (heap_bytes + 1), quiet / kQuietPerRound), kShortestRound,
                    kLongestRound);
}

void HeapSolver::prepare_checker() {
  const SetShape sets = shape();
  if (checker_ || measured_ <= moves_.most_taken || sets.planes > kMaxPlanes) return;
  checker_.emplace(moves_, census_.mask(), history_, isa_, sets, measured_, size_, depth_);
  checker_expiry_ = std::min(measured_, UINT64_MAX / kCheckerLife) * kCheckerLife;
  for (std::vector<uint64_t>& scratch : scratch_) scratch.resize(checker_->scratch_words());
}

void HeapSolver::prepare_guesser(SetShape shape) {
  guesser_.emplace(moves_, census_, shape, isa_, history_.size(), history_.at(history_.size()),
                   tuning_.most_set_bytes);
}

void HeapSolver::guess(uint64_t count) {
  const uint64_t first = history_.size();
  history_.resize(first + count);
  const std::span<Grundy> values(history_.at(first), guesser_->guess(history_.at(first), count));
  history_.resize(first + values.size());
  Grundy largest = largest_guess_;
  for (const Grundy value : values) largest = std::max(largest, value);
  largest_guess_ = largest;
}

void HeapSolver::measure(uint64_t end) {
  drop_guesses();
  check_and_guess(end, 0);
}

// The check failed at the next heap to be measured.
void HeapSolver::reject_next() {
  const Grundy rejected = *history_.at(measured_);
  const bool is_guess = measured_ == size_;
  drop_guesses();
  if (is_guess && history_.is_whole()) {
    guess_failed_ = true;
    return;
  }
  if (history_.extend_mirror(size_)) return;
  if (!is_guess) fail(Fault::damaged_table, "the value that was given for heap ", measured_, " is wrong");
  // No value has the next bit yet. So it can join the mask without a look at the forgotten heaps, and the
  // first value to have it, which is that bit alone, may then be common.
  Mask wider = census_.mask();
  wider.bits |= std::bit_ceil(largest_.value + 1U);
  guess_failed_ = wider == census_.mask() || rejected < std::bit_ceil(largest_.value + 1U);
  if (guess_failed_) return;
  census_ = Census(wider);
  census_.update(history_.first());
  checker_.reset();
}

void HeapSolver::check_and_guess(uint64_t check_end, uint64_t guess_end) {
  const uint64_t round = round_heaps();
  const uint64_t first = measured_;
  const uint64_t end = std::min(check_end, first + round);
  const uint64_t guesses = end == history_.size() && guess_end > end ? std::min(guess_end - end, round) : 0;
  history_.extend_mirror(std::min(size_, kFirstMirror));
  if (checker_ && (checker_->shape().ranks() < shape().ranks() || first >= checker_expiry_)) checker_.reset();
  if (guess_end != 0 || check_end - first > kMaxScannedHeaps) prepare_checker();
  if (guesses != 0 && !guesser_) prepare_guesser(shape());

  const uint64_t piece = (round / scratch_.size() / kShortestRound + 1) * kShortestRound;
  const uint64_t pieces = (end - first + piece - 1) / piece;
  std::array<Checked, kMaxTasks> checked;
  const auto check = [&](uint64_t i) {
    const uint64_t from = first + i * piece;
    const uint64_t to = std::min(end, from + piece);
    checked[i] = checker_ ? checker_->check(from, to, depth_, scratch_[i])
                          : check_by_scans(moves_, census_.mask(), history_, isa_, from, to, depth_);
  };
  crew_->run_round(pieces, check, [&] {
    if (guesses != 0) guess(guesses);
  });

  for (size_t i = 0; i < pieces && measured_ == first + i * piece; ++i) {
    measured_ = checked[i].end;
    depth_ = std::max(depth_, checked[i].depth);
  }
  accept(measured_);
  if (measured_ < end) {
    reject_next();
  } else if (guesses != 0 && history_.size() < end + guesses) {
    const SetShape wider(guesser_->shape().ranks() + 1);
    if (wider.planes <= kMaxPlanes) return prepare_guesser(wider);
    guess_failed_ = history_.size() == size_;
  }
}

}  // namespace fg
