#include "generator/store/heap_parts.h"

#include "base/bytes.h"
#include "base/error.h"
#include "tables/content.h"

namespace fg {
namespace {

constexpr uint64_t kBookmarkVersion = 1;

// The 64-bit numbers of a bookmark's head. The end of each snapshot follows them.
enum Field : size_t {
  version,
  heaps,
  mask,
  counts_parity,
  depth,
  largest_value,
  largest_value_heap,
  preperiod,
  period,
  field_count
};

// Its frames are the first values, the latest, and then those of each snapshot.
constexpr size_t kFirstSnapshotFrame = 2;

template <class Integer>
std::vector<Integer> unpack(std::string_view bytes) {
  std::vector<Integer> numbers(bytes.size() / sizeof(Integer));
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = load_little<Integer>(&bytes[i * sizeof(Integer)]);
  return numbers;
}

std::string pack(std::span<const Grundy> values) { return pack_values(values, sizeof(Grundy)); }

}  // namespace

std::vector<Grundy> ValueParts::load(uint64_t heap) {
  if (heap / kPartHeaps < saved_heaps_.size()) return {};
  const auto part = checkpoint_.load(heap / kPartHeaps, [](const Part& saved) {
    return !saved.head.empty() && saved.head.size() % sizeof(Grundy) == 0 &&
           saved.head.size() <= kPartHeaps * sizeof(Grundy);
  });
  const std::string_view bytes = part ? std::string_view(part->head) : "";
  saved_heaps_.resize(heap / kPartHeaps);
  saved_heaps_.push_back(bytes.size() / sizeof(Grundy));
  return unpack<Grundy>(bytes.substr(std::min(bytes.size(), heap % kPartHeaps * sizeof(Grundy))));
}

void ValueParts::save(std::span<const Grundy> values, bool with_unfinished) {
  for (uint64_t number = first_unfinished_; number * kPartHeaps < values.size(); ++number) {
    const uint64_t count = std::min(kPartHeaps, values.size() - number * kPartHeaps);
    if (count < kPartHeaps && !with_unfinished) return;
    load(number * kPartHeaps);
    if (count > saved_heaps_[number]) {
      checkpoint_.save(number, {pack(values.subspan(number * kPartHeaps, count))});
      saved_heaps_[number] = count;
    }
    if (count == kPartHeaps) ++first_unfinished_;
  }
}

Part encode_bookmark(const Bookmark& bookmark) {
  std::vector<uint64_t> head(field_count);
  head[version] = kBookmarkVersion;
  head[heaps] = bookmark.heaps;
  head[mask] = bookmark.mask;
  head[counts_parity] = bookmark.counts_parity ? 1 : 0;
  head[depth] = bookmark.depth;
  head[largest_value] = bookmark.largest.value;
  head[largest_value_heap] = bookmark.largest.heap;
  head[preperiod] = bookmark.candidate.value_or(Period{}).preperiod;
  head[period] = bookmark.candidate.value_or(Period{}).length;
  Part part;
  part.frames.push_back(pack(bookmark.first));
  part.frames.push_back(pack(bookmark.latest));
  for (const Snapshot& snapshot : bookmark.snapshots) {
    head.push_back(snapshot.end);
    part.frames.push_back(pack(snapshot.values));
  }
  for (const uint64_t number : head) append_little(part.head, number);
  return part;
}

std::optional<Bookmark> decode_bookmark(const Part& part, const HeapRules& rules) {
  const auto head = unpack<uint64_t>(part.head);
  if (!head.empty() && head[version] > kBookmarkVersion) {
    fail(Fault::damaged_table, "the checkpoint's bookmark is of a newer version (", head[version],
         "); it is left alone");
  }
  if (part.frames.size() < kFirstSnapshotFrame ||
      head.size() != field_count + part.frames.size() - kFirstSnapshotFrame) {
    return {};
  }
  if (head[version] != kBookmarkVersion ||
      std::max(head[mask], head[largest_value]) > std::numeric_limits<Grundy>::max()) {
    return {};
  }
  Bookmark bookmark{
      .heaps = head[heaps],
      .first = unpack<Grundy>(part.frames[0]),
      .latest = unpack<Grundy>(part.frames[1]),
      .mask = static_cast<Grundy>(head[mask]),
      .counts_parity = head[counts_parity] != 0,
      .depth = head[depth],
      .largest = {.value = static_cast<Grundy>(head[largest_value]), .heap = head[largest_value_heap]}};
  if (head[period] != 0) bookmark.candidate = {.preperiod = head[preperiod], .length = head[period]};
  for (size_t i = 0; field_count + i < head.size(); ++i) {
    bookmark.snapshots.push_back(
        {head[field_count + i], unpack<Grundy>(part.frames[kFirstSnapshotFrame + i])});
  }
  if (!is_sound(bookmark, rules)) return {};
  return bookmark;
}

}  // namespace fg
