#include "generator/heap/period/cycle_detector.h"

#include "base/bytes.h"

namespace fg {
namespace {

// The hash's base is small, so that its chain of dependencies is two additions a word.
constexpr uint64_t kSmallBase = 5;
constexpr uint64_t kMixer = 0x9e3779b97f4a7c15;
constexpr unsigned kFilterBits = 18;

// With too many snapshots, every other is dropped. A cycle is seen up to one spacing late, and finding its
// start replays about three spacings.
constexpr size_t kMaxSnapshots = 256;
constexpr size_t kMinSnapshots = 4;
constexpr size_t kMaxSnapshotValues = size_t{1} << 18;
constexpr uint64_t kFirstSpacing = 4096;

uint64_t word_at(const Grundy* at) { return load_little<uint64_t>(reinterpret_cast<const char*>(at)); }

size_t filter_bit(uint64_t hash) { return static_cast<size_t>(hash * kMixer >> (64 - kFilterBits)); }

}  // namespace

CycleDetector::CycleDetector(size_t window, uint64_t heaps, std::span<const Snapshot> snapshots)
    : size_(snapshot_size(window)),
      hashed_(size_ + 1 - kStride),
      next_((heaps + 1 - kStride) / kStride * kStride),
      spacing_(std::max<uint64_t>(kFirstSpacing, hashed_)),
      snapshots_(snapshots.begin(), snapshots.end()) {
  assert(heaps >= values_needed(window));
  for (size_t at = 0; at < hashed_; at += kStride) power_ *= kSmallBase;
  if (snapshots_.size() > 1) spacing_ = snapshots_[1].end - snapshots_[0].end;
  enter_all();
}

uint64_t CycleDetector::hash_before(const Grundy* end) const {
  uint64_t hash = 0;
  for (const Grundy* at = end - hashed_; at != end; at += kStride) hash = hash * kSmallBase + word_at(at);
  return hash;
}

void CycleDetector::enter(size_t snapshot) {
  for (size_t offset = 0; offset < kStride; ++offset) {
    const uint64_t hash = hash_before(snapshots_[snapshot].values.data() + size_ - offset);
    entries_.emplace(hash, Entry{snapshot, offset});
    filter_[filter_bit(hash) / 64] |= uint64_t{1} << filter_bit(hash) % 64;
  }
}

void CycleDetector::enter_all() {
  entries_.clear();
  filter_.assign((size_t{1} << kFilterBits) / 64, 0);
  for (size_t snapshot = 0; snapshot < snapshots_.size(); ++snapshot) enter(snapshot);
}

void CycleDetector::take_snapshot(const History& history) {
  snapshots_.push_back({next_, {history.at(next_ - size_), history.at(next_)}});
  enter(snapshots_.size() - 1);
  if (snapshots_.size() <= std::clamp(kMaxSnapshotValues / size_, kMinSnapshots, kMaxSnapshots)) return;
  for (size_t kept = 1; 2 * kept < snapshots_.size(); ++kept) {
    snapshots_[kept] = std::move(snapshots_[2 * kept]);
  }
  snapshots_.resize((snapshots_.size() + 1) / 2);
  spacing_ *= 2;
  enter_all();
}

std::optional<Recurrence> CycleDetector::confirm(const History& history, uint64_t hash) const {
  std::optional<Recurrence> best;
  for (auto [entry, last] = entries_.equal_range(hash); entry != last; ++entry) {
    const Snapshot& snapshot = snapshots_[entry->second.snapshot];
    const uint64_t end = next_ + entry->second.offset;
    if (end <= snapshot.end || (best && best->period < end - snapshot.end)) continue;
    if (std::equal(snapshot.values.begin(), snapshot.values.end(), history.at(end - size_))) {
      best = {.snapshot = entry->second.snapshot, .period = end - snapshot.end};
    }
  }
  return best;
}

std::optional<Recurrence> CycleDetector::scan(const History& history, uint64_t heaps) {
  // A window is compared up to kStride - 1 values past the end of its hash.
  const uint64_t end = heaps + 2 - kStride;
  if (next_ >= end) return std::nullopt;
  for (uint64_t hash = hash_before(history.at(next_));;) {
    if (snapshots_.empty() || next_ >= snapshots_.back().end + spacing_) take_snapshot(history);
    if (const auto recurrence = confirm(history, hash)) return recurrence;
    if (next_ + kStride >= end) break;
    const uint64_t stop = std::min(end - kStride, snapshots_.back().end + spacing_);
    const Grundy* const first = history.at(next_);
    const Grundy* const last = history.at(stop);
    const Grundy* at = first;
    do {
      hash = hash * kSmallBase + (word_at(at) - power_ * word_at(at - hashed_));
      at += kStride;
    } while (at < last && (filter_[filter_bit(hash) / 64] >> filter_bit(hash) % 64 & 1) == 0);
    next_ += static_cast<uint64_t>(at - first);
  }
  next_ += kStride;
  return std::nullopt;
}

}  // namespace fg
