#include "runtime/rules/key_index.h"

#include "base/bytes.h"

namespace fg {
namespace {

// A page's samples are one block of their cache: the keys of every 16th state, and then the offsets of the
// gaps that follow those states.
constexpr uint64_t kRunStates = 16;
constexpr uint64_t kRuns = kPageStates / kRunStates;
constexpr uint64_t kSampleBytes = sizeof(uint64_t);
constexpr uint64_t kSampleOffsets = kRuns * kSampleBytes;
constexpr unsigned kSamplesShift = std::countr_zero(2 * kSampleOffsets);

// The last of so many rising keys that is at most `key`, or else 0. It has no branch to mispredict.
uint64_t last_at_most(uint64_t count, Key key, auto key_at) {
  uint64_t first = 0;
  for (uint64_t half = count / 2; half > 0; count -= half, half = count / 2) {
    first += half & -static_cast<uint64_t>(key_at(first + half) <= key);
  }
  return first;
}

}  // namespace

KeyIndex::KeyIndex(const Table& table)
    : table_(table),
      content_(std::get<RulesContent>(table.content())),
      samples_(
          content_.pages() << kSamplesShift, kSamplesShift, [this](uint64_t page) { return sample(page); },
          table.bytes().capacity()) {
  read_directory();
}

void KeyIndex::read_directory() {
  std::array<uint8_t, kDirectoryEntryBytes> entry{};
  for (uint64_t offset = content_.directory_offset(); offset < content_.bytes();) {
    for (uint8_t& byte : entry) byte = table_.bytes().read(offset++);
    const char* bytes = reinterpret_cast<const char*>(entry.data());
    const auto key = load_little<uint64_t>(bytes);
    const auto start = load_little<uint64_t>(bytes + sizeof key);
    if (key >= content_.box.size() || start > content_.gap_bytes ||
        (!first_keys_.empty() && key <= first_keys_.back())) {
      fail_damaged(table_.name(), "its directory of keys is out of order");
    }
    first_keys_.push_back(key);
    gap_offsets_.push_back(content_.gaps_offset() + start);
  }
  first_keys_.push_back(content_.box.size());
  gap_offsets_.push_back(content_.directory_offset());
}

// The directory follows the gaps, so that one which starts among them cannot run past the content.
uint64_t KeyIndex::read_gap(uint64_t& offset) const {
  static_assert(kMaxBytesInGap <= kDirectoryEntryBytes);
  uint64_t gap = 0;
  for (unsigned shift = 0; shift < kMaxBytesInGap * kGapBits; shift += kGapBits) {
    const uint8_t byte = table_.bytes().read(offset++);
    gap |= uint64_t{byte % kGapContinues + 0U} << shift;
    if (byte < kGapContinues) break;
  }
  return gap;
}

// Calls visit(key, offset of the next gap) for each state of the page.
template <class Visit>
void KeyIndex::walk(uint64_t page, Visit visit) const {
  Key key = first_keys_[page];
  uint64_t offset = gap_offsets_[page];
  for (uint64_t left = std::min(kPageStates, content_.states - page * kPageStates);;) {
    if (key >= first_keys_[page + 1] || offset > gap_offsets_[page + 1]) {
      fail_damaged(table_.name(), concat("page ", page, " of its keys does not fit the directory"));
    }
    visit(key, offset);
    if (--left == 0) return;
    key += read_gap(offset) + 1;
  }
}

std::vector<Key> KeyIndex::keys_in(uint64_t page) const {
  std::vector<Key> keys;
  walk(page, [&keys](Key key, uint64_t) { keys.push_back(key); });
  return keys;
}

// The runs that a short last page lacks have a key above all others.
std::string KeyIndex::sample(uint64_t page) const {
  std::string samples(size_t{1} << kSamplesShift, '\xff');
  walk(page, [&samples, place = uint64_t{0}](Key key, uint64_t offset) mutable {
    if (place % kRunStates == 0) {
      store_little(&samples[place / kRunStates * kSampleBytes], key);
      store_little(&samples[place / kRunStates * kSampleBytes + kSampleOffsets], offset);
    }
    ++place;
  });
  return samples;
}

std::optional<uint64_t> KeyIndex::rank_of(Key key) const {
  const uint64_t page = last_at_most(content_.pages(), key, [this](uint64_t i) { return first_keys_[i]; });
  const auto sample_at = [&](uint64_t i) {
    return samples_.read_word((page << kSamplesShift) + i * kSampleBytes);
  };
  const uint64_t run = last_at_most(kRuns, key, sample_at);
  uint64_t rank = page * kPageStates + run * kRunStates;
  const uint64_t last_rank = std::min(rank + kRunStates, content_.states) - 1;
  Key stored = sample_at(run);
  for (uint64_t offset = sample_at(kRuns + run); stored < key && rank < last_rank; ++rank) {
    stored += read_gap(offset) + 1;
  }
  return stored == key ? std::optional(rank) : std::nullopt;
}

}  // namespace fg
