// Heaps are guessed a block at a time. The marker gathers the options that leave a heap before the block.
// Then each heap in turn is settled, and ORs in its *feed*: the options that it gives to the later ones.
#include "generator/heap/speculate/guesser.h"

#include <cassert>
#include <limits>

namespace fg {
namespace {

// ORing a feed into the vectors and reading a lane back takes some 20 cycles. So the feeds of heaps fewer
// than kLag back come from scalar tables instead.
constexpr size_t kLag = 5;
// If no move leaves a heap fewer than 3 back, as in many games, the processor can settle 3 heaps at once.
constexpr size_t kIndependentHeaps = 3;
// The sets slide through their buffer, and are moved back to its start at most once in this many heaps.
constexpr size_t kMinSlide = 4096;

template <class Word>
constexpr size_t kBlockHeaps = kBlockBytes / sizeof(Word);
template <class Word>
constexpr unsigned kWordBits = 8 * sizeof(Word);

template <class Word>
void insert(Word* set, size_t plane_words, unsigned rank) {
  set[rank / kWordBits<Word> * plane_words] |= static_cast<Word>(Word{1} << rank % kWordBits<Word>);
}

std::vector<FixedMove> moves_to_common_values(const Moves& moves, const Census& census) {
  const Mask& mask = census.mask();
  std::vector<FixedMove> fixed;
  for (const uint32_t take : moves.leaving_one) {
    if (mask.stays_common(take)) fixed.push_back({.distance = take, .rank = 0});
  }
  for (const ListedHeap part : census.listed()) {
    if (mask.is_common(part.value, part.heap)) continue;
    for (const uint32_t take : moves.leaving_two) fixed.push_back({take + part.heap, mask.rank(part.value)});
  }
  return fixed;
}

}  // namespace

Guesser::Guesser(const Moves& moves, const Census& census, SetShape shape, Isa isa, uint64_t heap,
                 const Grundy* next, size_t max_set_bytes)
    : mask_(census.mask()), shape_(shape), isa_(isa), heap_(heap) {
  const size_t max_reach = std::max(max_set_bytes / (shape.planes * shape.word_bytes()), shape.block_heaps());
  std::vector<FixedMove> within_reach;
  for (const FixedMove move : moves_to_common_values(moves, census)) {
    if (move.distance > max_reach) {
      distant_.push_back(move);
      continue;
    }
    within_reach.push_back(move);
    nearest_ = std::min<size_t>(nearest_, move.distance);
    reach_ = std::max<size_t>(reach_, move.distance);
  }
  assert(reach_ <= heap && shape.planes <= kMaxPlanes);
  place_ = reach_;
  plane_heaps_ = reach_ + std::max(reach_ / 2, kMinSlide);
  for (unsigned plane = 0; plane < shape.planes; ++plane) {
    markers_.emplace_back(within_reach, shape, plane, plane_heaps_);
  }
  for (const uint64_t parity : {0U, 1U, 0U}) {
    for (unsigned rank = 0; rank < shape.ranks(); ++rank) {
      values_.push_back(static_cast<Grundy>(mask_.common_value(rank, parity)));
    }
  }
  shape.with_word([&]<class Word>(Word) { fill(tables_.emplace<Tables<Word>>(), within_reach, next); });
}

template <class Word>
void Guesser::fill(Tables<Word>& tables, std::span<const FixedMove> moves, const Grundy* next) {
  tables.sets.resize(shape_.planes * plane_heaps_);
  for (size_t back = 1; back <= reach_; ++back) {
    const Grundy value = *(next - back);
    if (mask_.is_common(value, heap_ - back)) {
      insert(&tables.sets[place_ - back], plane_heaps_, mask_.rank(value));
    }
  }
  constexpr size_t kFeedWords = 2 * kBlockHeaps<Word>;
  const size_t ranks = shape_.ranks();
  tables.feeds.resize(ranks * shape_.planes * kFeedWords);
  for (const FixedMove move : moves) {
    for (unsigned rank = 0; move.distance < kBlockHeaps<Word> && rank < ranks; ++rank) {
      Word* feed = &tables.feeds[rank * shape_.planes * kFeedWords + kBlockHeaps<Word>];
      if ((rank ^ move.rank) < ranks) insert(feed + move.distance, kFeedWords, rank ^ move.rank);
    }
  }
  for (size_t distance = 0; distance < kLag && shape_.planes == 1; ++distance) {
    for (size_t rank = 0; rank < ranks; ++rank) {
      not_fed_.push_back(static_cast<Word>(~tables.feeds[rank * kFeedWords + kBlockHeaps<Word> + distance]));
    }
  }
}

// The marker reads into the block itself, where it must find no options.
template <class Word>
Word* Guesser::clear_next_block(Tables<Word>& tables) {
  const bool is_full = place_ + kBlockHeaps<Word> > plane_heaps_;
  for (size_t plane = 0; plane < shape_.planes; ++plane) {
    Word* sets = &tables.sets[plane * plane_heaps_];
    if (is_full) std::memmove(sets, sets + place_ - reach_, reach_ * sizeof(Word));
    std::memset(sets + (is_full ? reach_ : place_), 0, kBlockBytes);
  }
  if (is_full) place_ = reach_;
  return &tables.sets[place_];
}

template <class Word>
void Guesser::mark_distant(const Grundy* next, Word* options) const {
  for (const FixedMove move : distant_) {
    for (size_t lane = 0; lane < kBlockHeaps<Word>; ++lane) {
      const Grundy value = *(next - move.distance + lane);
      const unsigned rank = mask_.rank(value) ^ move.rank;
      if (rank >= shape_.ranks() || !mask_.is_common(value, heap_ - move.distance + lane)) continue;
      insert(options + lane, kBlockHeaps<Word>, rank);
    }
  }
}

// One plane. The loop is unrolled, so that the options and the latest ranks stay in registers.
template <class Vectors, class Word, size_t kNearest>
size_t Guesser::guess_narrow(const Tables<Word>& tables, Word* sets, const Grundy* next,
                             Grundy* values) const {
  constexpr size_t kHeaps = kBlockHeaps<Word>;
  constexpr size_t kVectorHeaps = sizeof(typename Vectors::Words) / sizeof(Word);
  SetBlock<Vectors> options;
  markers_[0].mark<Vectors>(sets, options);
  if (!distant_.empty()) {
    std::array<Word, kHeaps> distant{};
    mark_distant(next, distant.data());
    OptionMarker::add_sets<Vectors>(distant.data(), options);
  }
  const Word* feeds = tables.feeds.data() + kHeaps;
  const uint64_t* not_fed = not_fed_.data();
  const Grundy* value_of = &values_[heap_ % 2 * kWordBits<Word>];
  std::array<size_t, kHeaps> ranks;
#ifndef SANITIZED  // with every access checked, the unrolled loop takes minutes to compile
#pragma GCC unroll 64
#endif
  for (size_t lane = 0; lane < kHeaps; ++lane) {
    if (lane >= kLag) {
      OptionMarker::add_sets<Vectors>(feeds + ranks[lane - kLag] * 2 * kHeaps - (lane - kLag), options,
                                      lane / kVectorHeaps);
    }
    std::array<Word, kVectorHeaps> words;
    std::memcpy(words.data(), &options[lane / kVectorHeaps], sizeof words);
    uint64_t absent = std::numeric_limits<Word>::max();
#pragma GCC unroll 8
    for (size_t distance = kLag - 1; distance >= kNearest; --distance) {
      if (distance <= lane) absent &= not_fed[distance * kWordBits<Word> + ranks[lane - distance]];
    }
    absent &= ~uint64_t{words[lane % kVectorHeaps]};
    if (absent == 0) [[unlikely]]
      return lane;
    ranks[lane] = static_cast<size_t>(std::countr_zero(absent));
    sets[lane] = static_cast<Word>(absent & (0 - absent));
    values[lane] = value_of[lane % 2 * kWordBits<Word> + ranks[lane]];
  }
  return kHeaps;
}

template <class Vectors>
size_t Guesser::guess_wide(const Tables<uint64_t>& tables, uint64_t* sets, const Grundy* next,
                           Grundy* values) const {
  constexpr size_t kHeaps = kBlockHeaps<uint64_t>;
  constexpr size_t kVectorHeaps = sizeof(typename Vectors::Words) / sizeof(uint64_t);
  const size_t planes = shape_.planes;
  std::array<SetBlock<Vectors>, kMaxPlanes> options;
  for (size_t plane = 0; plane < planes; ++plane) markers_[plane].mark<Vectors>(sets, options[plane]);
  if (!distant_.empty()) {
    std::array<uint64_t, kMaxPlanes * kHeaps> distant{};
    mark_distant(next, distant.data());
    for (size_t plane = 0; plane < planes; ++plane) {
      OptionMarker::add_sets<Vectors>(&distant[plane * kHeaps], options[plane]);
    }
  }
  for (size_t lane = 0; lane < kHeaps; ++lane) {
    // The mex over all planes, without a branch, which would be mispredicted half of the time.
    unsigned rank = 0;
    for (size_t plane = planes; plane-- > 0;) {
      const auto present =
          static_cast<unsigned>(std::countr_one(options[plane][lane / kVectorHeaps][lane % kVectorHeaps]));
      rank = present + present / kWordBits<uint64_t> * rank;
    }
    if (rank == shape_.ranks()) return lane;
    insert(sets + lane, plane_heaps_, rank);
    values[lane] = values_[(heap_ + lane) % 2 * shape_.ranks() + rank];
    const uint64_t* feed = &tables.feeds[rank * planes * 2 * kHeaps + kHeaps - lane];
    for (size_t plane = 0; plane < planes; ++plane) {
      OptionMarker::add_sets<Vectors>(feed + plane * 2 * kHeaps, options[plane]);
    }
  }
  return kHeaps;
}

template <class Vectors, class Word>
size_t Guesser::guess_blocks(Tables<Word>& tables, Grundy* next, size_t count) {
  std::array<Grundy, kBlockHeaps<Word>> last_block;
  for (size_t done = 0; done < count;) {
    const size_t wanted = std::min(count - done, last_block.size());
    Grundy* values = wanted == last_block.size() ? next + done : last_block.data();
    Word* sets = clear_next_block(tables);
    size_t guessed = 0;
    if (shape_.planes > 1) {
      if constexpr (std::same_as<Word, uint64_t>) {
        guessed = guess_wide<Vectors>(tables, sets, next + done, values);
      }
    } else if (nearest_ >= kIndependentHeaps) {
      guessed = guess_narrow<Vectors, Word, kIndependentHeaps>(tables, sets, next + done, values);
    } else {
      guessed = guess_narrow<Vectors, Word, 1>(tables, sets, next + done, values);
    }
    guessed = std::min(guessed, wanted);
    if (values == last_block.data()) std::copy_n(values, guessed, next + done);
    done += guessed;
    heap_ += guessed;
    place_ += guessed;
    if (guessed < wanted) return done;
  }
  return count;
}

size_t Guesser::guess(Grundy* next, size_t count) {
  return std::visit(
      [&](auto& tables) {
        return with_widest_vectors(isa_, [&]<class Vectors>(Vectors) FG_KERNEL {
          return guess_blocks<Vectors>(tables, next, count);
        });
      },
      tables_);
}

}  // namespace fg
