#include "runtime/rules/key_index.h"

#include <limits>

#include "base/bytes.h"

namespace fg {
namespace {

// A page's samples are one block of their cache: a tree of the keys of every eighth state, and then for each
// of those states the offset of the gap that follows it, within the page's gaps.
constexpr uint64_t kRunStates = 8;
constexpr uint64_t kRuns = kPageStates / kRunStates;
constexpr KeyTreeShape kRunTree(kRuns);
using GapOffset = uint16_t;
static_assert(kPageStates * kMaxBytesInGap <= std::numeric_limits<GapOffset>::max());
constexpr uint64_t offset_place(uint64_t run) {
  return kRunTree.words() * sizeof(Key) + run * sizeof(GapOffset);
}
constexpr unsigned kSamplesShift = std::bit_width(offset_place(kRuns) - 1);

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

}  // namespace

KeyIndex::KeyIndex(const Table& table)
    : table_(table),
      content_(std::get<RulesContent>(table.content())),
      page_tree_(content_.pages()),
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
  page_tree_words_ = page_tree_.lay_out(first_keys_);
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

std::string KeyIndex::sample(uint64_t page) const {
  std::string samples(size_t{1} << kSamplesShift, '\0');
  std::vector<Key> keys;
  walk(page, [&, place = uint64_t{0}](Key key, uint64_t offset) mutable {
    if (place++ % kRunStates != 0) return;
    store_little(&samples[offset_place(keys.size())], static_cast<GapOffset>(offset - gap_offsets_[page]));
    keys.push_back(key);
  });
  for (char* next = samples.data(); const Key word : kRunTree.lay_out(keys)) {
    store_little(std::exchange(next, next + sizeof word), word);
  }
  return samples;
}

std::optional<uint64_t> KeyIndex::rank_of(Key key) const {
  const uint64_t page = page_tree_.last_at_most(key, [this](uint64_t i) { return page_tree_words_[i]; });
  const auto [first_rank, first_key, offset] = samples_.search_words(page, [&](auto word) {
    const uint64_t run = kRunTree.last_at_most(key, word);
    const auto in_page = static_cast<GapOffset>(word(offset_place(run) / 8) >> offset_place(run) % 8 * 8);
    return std::array{page * kPageStates + run * kRunStates, word(kRunTree.place_of(run)),
                      gap_offsets_[page] + in_page};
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
