#include "generator/heap/speculate/validator.h"

#include <limits>

#include "generator/heap/exact/split_scan.h"
#include "generator/heap/speculate/cover.h"

namespace fg {
namespace {

// The candidate moves split off parts of up to 16 times the number of ranks, as larger values come later.
constexpr uint64_t kPartsPerRank = 16;
constexpr uint64_t kMaxCandidates = 3072;
constexpr uint64_t kRangeGrowth = 4;
// The heaps whose sets are made at once.
constexpr uint64_t kRunHeaps = 8192;
// Choosing tries each candidate on each trial heap, in each plane. To keep that a small share of the work,
// the trial heaps are limited to about 10 tries for each heap solved so far.
constexpr uint64_t kTriesPerHeap = 10;
constexpr uint64_t kMinTrials = 256;
constexpr uint64_t kMaxTrials = 8192;

// The larger of `depth` and the least smaller part of a split with this value; nothing if none has it.
template <class Vectors>
FG_KERNEL inline std::optional<uint64_t> depth_with(const Moves& moves, const History& history, uint64_t heap,
                                                    Grundy value, uint64_t depth) {
  const auto deepest = std::min<uint64_t>(
      {heap / 2, history.mirrored() - 1, history.is_complete() ? heap : history.kept() - moves.max_take});
  for (uint64_t first = 1, last = 0; first <= deepest; first = last + 1) {
    // Each take is scanned over the parts from `first` to `last`. Up to `depth` any hit will do, so that
    // range grows by kRangeGrowth; beyond it the least part is wanted, so the range is one scan.
    last = std::min(std::max(last + kSplitsPerScan, std::min(kRangeGrowth * last, depth)), deepest);
    uint64_t min_part = last + 1;
    for (const uint64_t take : moves.leaving_two) {
      const uint64_t limit = std::min(last, moves.max_part(heap, take));
      if (limit < first || !has_split<Vectors>(history, value, heap - take, first, limit)) continue;
      if (last <= depth) return depth;
      uint64_t part = first;
      while ((*(history.mirror() - part) ^ *history.at(heap - take - part)) != value) ++part;
      min_part = std::min(min_part, part);
    }
    if (min_part <= last) return std::max(min_part, depth);
  }
  return std::nullopt;
}

bool is_unsplit_option(const Moves& moves, const History& history, uint64_t heap, unsigned value) {
  return (value == 0 && moves.may_take_all(heap)) ||
         std::any_of(moves.leaving_one.begin(), moves.leaving_one.end(),
                     [&](uint64_t take) { return take < heap && *history.at(heap - take) == value; });
}

// The ranks that the first `count` heaps of a block need.
template <class Word>
FG_KERNEL inline void list_needs(const uint64_t* needed, const Grundy* values, size_t count, Word* needs) {
#pragma GCC unroll 16
  for (size_t lane = 0; lane < count; ++lane) needs[lane] = static_cast<Word>(needed[values[lane]]);
}

// Takes a block's options out of its needs. Returns a bit for each 64-bit word of them that is not empty.
template <class Vectors>
FG_KERNEL inline uint32_t remove_options(const SetBlock<Vectors>& options, void* needs) {
  SetBlock<Vectors> lacks;
  std::memcpy(lacks.data(), needs, kBlockBytes);
  for (size_t i = 0; i < lacks.size(); ++i) lacks[i] &= ~options[i];
  std::memcpy(needs, lacks.data(), kBlockBytes);
  std::array<uint64_t, kBlockBytes / sizeof(uint64_t)> words;
  std::memcpy(words.data(), lacks.data(), kBlockBytes);
  uint32_t left = 0;
  for (size_t i = 0; i < words.size(); ++i) left |= (words[i] != 0 ? 1U : 0U) << i;
  return left;
}

}  // namespace

Validated validate_by_scans(const Moves& moves, const Mask& mask, const History& history, Isa isa,
                            uint64_t first, uint64_t end, uint64_t depth) {
  return with_widest_vectors(isa, [&]<class Vectors>(Vectors) FG_KERNEL {
    for (uint64_t heap = first; heap < end; ++heap) {
      std::optional<uint64_t> deeper = depth;
      for (Grundy value = 0; deeper && value < *history.at(heap); ++value) {
        if (mask.is_common(value, heap) || is_unsplit_option(moves, history, heap, value)) continue;
        deeper = depth_with<Vectors>(moves, history, heap, value, *deeper);
      }
      if (!deeper) return Validated{heap, depth};
      depth = *deeper;
    }
    return Validated{end, depth};
  });
}

Validator::Validator(const Moves& moves, const Mask& mask, const History& history, Isa isa, SetShape shape,
                     uint64_t first, uint64_t end, uint64_t depth)
    : moves_(moves), mask_(mask), history_(history), isa_(isa), shape_(shape) {
  assert(moves.max_take < first && first <= end && shape.planes <= kMaxPlanes);
  values_ = 2 * std::bit_ceil(std::max(shape.ranks(), mask.bits));
  own_.resize(shape.planes * 2 * values_);
  needed_.resize(shape.planes * values_);
  for (uint64_t parity = 0; parity < 2; ++parity) {
    std::vector<uint64_t> below(shape.planes);
    for (unsigned value = 0; value < values_; ++value) {
      const unsigned rank = mask.rank(value);
      if (rank >= shape.ranks()) continue;
      const size_t own_plane = rank / shape.word_bits;
      const uint64_t bit = uint64_t{1} << rank % shape.word_bits;
      if (!mask.is_common(value, parity)) {
        below[own_plane] |= bit;
        continue;
      }
      own_[(2 * own_plane + parity) * values_ + value] = bit;
      for (size_t plane = 0; plane < shape.planes; ++plane) needed_[plane * values_ + value] = below[plane];
    }
  }
  choose_moves(end, std::min({depth, kPartsPerRank * shape.ranks(),
                              kMaxCandidates / std::max<uint64_t>(1, moves.leaving_two.size()),
                              (first - moves.max_take - 1) / 2}));
}

void Validator::choose_moves(uint64_t end, uint64_t max_part) {
  std::vector<FixedMove> unsplit;
  for (const uint32_t take : moves_.leaving_one) {
    if (!mask_.stays_common(take)) unsplit.push_back({.distance = take, .rank = 0});
  }
  std::vector<FixedMove> splits;
  for (uint32_t part = 1; part <= max_part; ++part) {
    const Grundy value = history_.first()[part];
    if (!mask_.is_common(value, part)) continue;
    for (const uint32_t take : moves_.leaving_two) splits.push_back({take + part, mask_.rank(value)});
  }

  const uint64_t farthest = max_part + moves_.max_take;
  const uint64_t heaps_per_trial = splits.size() * shape_.planes / kTriesPerHeap + 1;
  const uint64_t wanted = farthest + std::clamp(end / heaps_per_trial, kMinTrials, kMaxTrials);
  const std::span<const Grundy> values(history_.at(end - std::min(wanted, end - history_.first_recent())),
                                       history_.at(end));
  std::vector<uint16_t> ranks;
  for (const Grundy value : values) ranks.push_back(static_cast<uint16_t>(mask_.rank(value)));

  std::vector<std::vector<FixedMove>> chosen;
  for (unsigned plane = 0; plane < shape_.planes; ++plane) {
    std::vector<TrialHeap> trials;
    for (size_t at = farthest; at < values.size(); ++at) {
      trials.push_back({&ranks[at], needed_[plane * values_ + values[at]]});
    }
    chosen.push_back(choose_cover(unsplit, splits, std::move(trials), shape_, plane));
    for (const FixedMove move : chosen.back()) reach_ = std::max<size_t>(reach_, move.distance);
  }
  plane_heaps_ = (reach_ / shape_.block_heaps() + 1) * shape_.block_heaps() + kRunHeaps;
  for (unsigned plane = 0; plane < shape_.planes; ++plane) {
    markers_.emplace_back(chosen[plane], shape_, plane, plane_heaps_);
  }
}

// A rare heap has the empty set. The words are copied as bytes, as the scratch space serves every width.
template <class Word>
void Validator::fill_sets(uint64_t first, uint64_t end, char* sets) const {
  const Grundy* values = history_.at(first);
  const size_t count = end - first;
  for (size_t plane = 0; plane < shape_.planes; ++plane, sets += plane_heaps_ * sizeof(Word)) {
    const uint64_t* own_at_even = &own_[(2 * plane + first % 2) * values_];
    const uint64_t* own_at_odd = &own_[(2 * plane + 1 - first % 2) * values_];
    const auto fill = [=](size_t at, const uint64_t* own) {
      const auto set = static_cast<Word>(own[values[at]]);
      std::memcpy(sets + at * sizeof set, &set, sizeof set);
    };
#pragma GCC unroll 4
    for (size_t at = 1; at < count; at += 2) {
      fill(at - 1, own_at_even);
      fill(at, own_at_odd);
    }
    if (count % 2 != 0) fill(count - 1, own_at_even);
  }
}

template <class Vectors, class Word>
Validated Validator::validate_run(uint64_t first, uint64_t end, uint64_t depth, const char* sets) const {
  constexpr size_t kHeaps = kBlockBytes / sizeof(Word);
  constexpr size_t kHeapsInWord = 64 / std::numeric_limits<Word>::digits;
  for (uint64_t block = first; block < end; block += kHeaps, sets += kBlockBytes) {
    const Grundy* values = history_.at(block);
    const auto count = static_cast<size_t>(std::min<uint64_t>(end - block, kHeaps));
    uint64_t deeper = depth;
    for (unsigned plane = 0; plane < shape_.planes; ++plane) {
      std::array<Word, kHeaps> lacks{};
      list_needs(&needed_[plane * values_], values, count, lacks.data());
      SetBlock<Vectors> options;
      markers_[plane].template mark<Vectors>(sets, options);
      for (uint32_t words = remove_options<Vectors>(options, lacks.data()); words != 0; words &= words - 1) {
        const auto word = static_cast<size_t>(std::countr_zero(words));
        uint64_t bits = 0;
        std::memcpy(&bits, &lacks[word * kHeapsInWord], sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
          const auto bit = static_cast<unsigned>(std::countr_zero(bits));
          const size_t lane = bit / (8 * sizeof(Word));
          const uint64_t heap = block + word * kHeapsInWord +
                                (std::endian::native == std::endian::little ? lane : kHeapsInWord - 1 - lane);
          const unsigned value = mask_.rare_value(plane * shape_.word_bits + bit % (8 * sizeof(Word)), heap);
          if (is_unsplit_option(moves_, history_, heap, value)) continue;
          const auto found = depth_with<Vectors>(moves_, history_, heap, static_cast<Grundy>(value), deeper);
          // An earlier heap of the block may fail too.
          if (!found) return validate_by_scans(moves_, mask_, history_, isa_, block, heap + 1, depth);
          deeper = *found;
        }
      }
    }
    depth = deeper;
  }
  return {end, depth};
}

Validated Validator::validate(uint64_t first, uint64_t end, uint64_t depth,
                              std::span<uint64_t> scratch) const {
  char* sets = reinterpret_cast<char*>(scratch.data());
  Validated validated{first, depth};
  for (uint64_t run = first; run < end && validated.end == run; run += kRunHeaps) {
    const uint64_t run_end = std::min(end, run + kRunHeaps);
    validated = shape_.with_word([&]<class Word>(Word) {
      fill_sets<Word>(run - reach_, run_end, sets);
      return with_widest_vectors(isa_, [&]<class Vectors>(Vectors) FG_KERNEL {
        return validate_run<Vectors, Word>(run, run_end, validated.depth, sets + reach_ * sizeof(Word));
      });
    });
  }
  return validated;
}

}  // namespace fg
