#include "generator/store/payloads.h"

#include <list>

#include "base/bytes.h"
#include "base/error.h"
#include "tables/content.h"

namespace fg {
namespace {

constexpr uint64_t kBookmarkVersion = 1;

// The 64-bit numbers of a bookmark's head. The end of each snapshot follows them.
enum Place : size_t { kFormat, kHeaps, kMask, kParity, kDepth, kLargest, kLargestAt, kStart, kPeriod, kEnds };

template <class Integer>
std::vector<Integer> unpack(std::string_view bytes) {
  std::vector<Integer> numbers(bytes.size() / sizeof(Integer));
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = load_little<Integer>(&bytes[i * sizeof(Integer)]);
  return numbers;
}

}  // namespace

std::optional<PilesPart> PilesPart::read(const PartFields& fields) {
  const auto& frames = fields.frames;
  return PilesPart{std::string(fields.head), {frames.begin(), frames.end()}, std::string(fields.tail)};
}

void ValuesPart::write(const FieldsSink& sink) const { sink({.head = pack_values(values, sizeof(Grundy))}); }

std::optional<ValuesPart> ValuesPart::read(const PartFields& fields) {
  const size_t size = fields.head.size();
  if (size == 0 || size % sizeof(Grundy) != 0 || size > kHeaps * sizeof(Grundy)) return {};
  return ValuesPart{unpack<Grundy>(fields.head)};
}

void BookmarkPart::write(const FieldsSink& sink) const {
  std::list<std::string> swapped;  // only a big-endian host needs copies
  const auto frame = [&](std::span<const Grundy> values) -> std::string_view {
    if (std::endian::native == std::endian::big) {
      return swapped.emplace_back(pack_values(values, sizeof(Grundy)));
    }
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
  };
  const Period candidate = bookmark.candidate.value_or(Period{});
  std::string head;
  for (const uint64_t number : std::array<uint64_t, kEnds>{
           kBookmarkVersion, bookmark.heaps, bookmark.mask, bookmark.counts_parity ? 1U : 0U, bookmark.depth,
           bookmark.largest.value, bookmark.largest.heap, candidate.preperiod, candidate.length}) {
    append_little(head, number);
  }
  std::vector<std::string_view> frames = {frame(bookmark.first), frame(bookmark.latest)};
  for (const Snapshot& snapshot : bookmark.snapshots) {
    append_little(head, snapshot.end);
    frames.push_back(frame(snapshot.values));
  }
  std::string tail;
  if (bookmark.counts.heaps != 0) append_little(tail, bookmark.counts.heaps);
  for (const uint64_t count : bookmark.counts.by_value) append_little(tail, count);
  sink({.head = head, .frames = frames, .tail = tail});
}

std::optional<BookmarkPart> BookmarkPart::read(const PartFields& fields) {
  const auto head = unpack<uint64_t>(fields.head);
  if (!head.empty() && head[kFormat] > kBookmarkVersion) {
    fail(Fault::damaged_table, "the checkpoint's bookmark is of a newer version (", head[kFormat],
         "); it is left alone");
  }
  if (head.size() < kEnds || head[kFormat] != kBookmarkVersion) return {};
  if (fields.frames.size() != 2 + head.size() - kEnds || (head[kMask] | head[kLargest]) > UINT16_MAX) {
    return {};
  }
  struct Storage {
    std::vector<Grundy> first, latest;
    std::vector<Snapshot> snapshots = {};
  };
  auto frame = fields.frames.begin();
  const auto storage = std::make_shared<Storage>(Storage{unpack<Grundy>(*frame++), unpack<Grundy>(*frame++)});
  for (size_t i = kEnds; i < head.size(); ++i) {
    storage->snapshots.push_back({head[i], unpack<Grundy>(*frame++)});
  }
  Bookmark bookmark{.heaps = head[kHeaps],
                    .first = storage->first,
                    .latest = storage->latest,
                    .mask = static_cast<Grundy>(head[kMask]),
                    .counts_parity = head[kParity] != 0,
                    .depth = head[kDepth],
                    .largest = {.value = static_cast<Grundy>(head[kLargest]), .heap = head[kLargestAt]},
                    .snapshots = storage->snapshots};
  if (head[kPeriod] != 0) bookmark.candidate = {.preperiod = head[kStart], .length = head[kPeriod]};
  const auto tail = unpack<uint64_t>(fields.tail);
  if (!tail.empty()) bookmark.counts = {.heaps = tail[0], .by_value = {tail.begin() + 1, tail.end()}};
  return BookmarkPart{bookmark, storage};
}

}  // namespace fg
