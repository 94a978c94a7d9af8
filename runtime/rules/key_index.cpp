#include "runtime/rules/key_index.h"

#include "base/bytes.h"

namespace fg {
namespace {

// A page's samples are one block of their cache: for every eighth state, its key, and the offset of the gap
// that follows it.
constexpr uint64_t kRunStates = 8;
constexpr uint64_t kRuns = kPageStates / kRunStates;
constexpr unsigned kSamplesShift = std::countr_zero(kRuns * 2 * sizeof(uint64_t));

// Reads a table's bytes in order, a word at a time.
class ByteReader {
 public:
  ByteReader(const BlockCache& bytes, uint64_t offset) : bytes_(bytes), offset_(offset) {
    if (offset % 8 != 0) word_ = bytes.read_word(offset - offset % 8) >> offset % 8 * 8;
  }

  uint64_t offset() const { return offset_; }

  uint8_t byte() {
    if (offset_ % 8 == 0) word_ = bytes_.read_word(offset_);
    ++offset_;
    return static_cast<uint8_t>(std::exchange(word_, word_ >> 8));
  }

  // The directory follows the gaps, so one that starts among them cannot run past the content.
  uint64_t gap() {
    static_assert(kMaxBytesInGap <= kDirectoryEntryBytes);
    uint64_t gap = 0;
    for (unsigned shift = 0; shift < kMaxBytesInGap * kGapBits; shift += kGapBits) {
      const uint64_t bits = byte();
      gap |= bits % kGapContinues << shift;
      if (bits < kGapContinues) break;
    }
    return gap;
  }

  uint64_t number() {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 8) number |= uint64_t{byte()} << shift;
    return number;
  }

 private:
  const BlockCache& bytes_;
  uint64_t offset_, word_ = 0;
};

// The last of so many rising keys that is at most `key`, or else 0. Each step takes a quarter of the rest, by
// three loads that overlap, and has no branch to mispredict.
[[gnu::always_inline]] inline uint64_t last_at_most(uint64_t count, Key key, auto key_at) {
  uint64_t first = 0;
  const auto is_reached = [&](uint64_t distance) {
    return key_at(first + distance) <= key ? uint64_t{1} : 0;
  };
  for (uint64_t quarter = 0; (quarter = count / 4) > 0; count -= 3 * quarter) {
    first += quarter * (is_reached(quarter) + is_reached(2 * quarter) + is_reached(3 * quarter));
  }
  for (; count > 1; --count) first += is_reached(1);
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
  for (ByteReader reader(table_.bytes(), content_.directory_offset()); reader.offset() < content_.bytes();) {
    const Key key = reader.number();
    const uint64_t start = reader.number();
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

// Calls visit(key, offset of the next gap) for each state of the page.
template <class Visit>
void KeyIndex::walk(uint64_t page, Visit visit) const {
  Key key = first_keys_[page];
  ByteReader reader(table_.bytes(), gap_offsets_[page]);
  for (uint64_t left = std::min(kPageStates, content_.states - page * kPageStates);;) {
    if (key >= first_keys_[page + 1] || reader.offset() > gap_offsets_[page + 1]) {
      fail_damaged(table_.name(), concat("page ", page, " of its keys does not fit the directory"));
    }
    visit(key, reader.offset());
    if (--left == 0) return;
    key += reader.gap() + 1;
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
  walk(page, [next = samples.data(), place = uint64_t{0}](Key key, uint64_t offset) mutable {
    if (place++ % kRunStates != 0) return;
    for (const uint64_t number : {key, offset}) {
      store_little(std::exchange(next, next + sizeof number), number);
    }
  });
  return samples;
}

std::optional<uint64_t> KeyIndex::rank_of(Key key) const {
  const uint64_t page = last_at_most(content_.pages(), key, [this](uint64_t i) { return first_keys_[i]; });
  const auto [first_rank, first_key, offset] = samples_.search_words(page, [=](auto word) {
    const uint64_t run = last_at_most(kRuns, key, [word](uint64_t i) { return word(2 * i); });
    return std::array{page * kPageStates + run * kRunStates, word(2 * run), word(2 * run + 1)};
  });
  const uint64_t last_rank = std::min(first_rank + kRunStates, content_.states) - 1;
  uint64_t rank = first_rank;
  Key stored = first_key;
  for (ByteReader reader(table_.bytes(), offset); stored < key && rank < last_rank; ++rank) {
    stored += reader.gap() + 1;
  }
  return stored == key ? std::optional(rank) : std::nullopt;
}

}  // namespace fg
