#include "generator/heap/checker.h"

#include <limits>

#include "generator/heap/cover.h"
#include "generator/heap/split_scan.h"

namespace fg {
namespace {

// The parts that may be chosen, for each rank. Wider values take longer to turn up.
constexpr uint64_t kPartsPerRank = 16;
constexpr uint64_t kMaxCandidates = 3072;
constexpr uint64_t kTurnGrowth = 4;
// The heaps whose sets are made at once.
constexpr uint64_t kRunHeaps = 8192;
// Choosing tries each candidate on each trial heap, in each plane. It stays a small share of the work if that
// makes about so many tries for each heap that is solved.
constexpr uint64_t kTriesPerHeap = 10;
constexpr uint64_t kFewestTrials = 256;
constexpr uint64_t kMaxTrials = 8192;

// The depth that it takes for the heap to have the value as an option, if it is more than the depth so far.
template <class Vectors>
FG_KERNEL inline std::optional<uint64_t> depth_with(const Moves& moves, const History& history, uint64_t heap,
                                                    Grundy value, uint64_t depth) {
  const auto deepest = std::min<uint64_t>(
      {heap / 2, history.mirrored() - 1, history.is_whole() ? heap : history.kept() - moves.most_taken});
  for (uint64_t first = 1, last = 0; first <= deepest; first = last + 1) {
    // The takes have turns, which grow longer for as long as it does not matter where the value is found.
    last = std::min(std::max(last + kSplitsPerScan, std::min(kTurnGrowth * last, depth)), deepest);
    uint64_t least = last + 1;
    for (const uint64_t take : moves.leaving_two) {
      const uint64_t most = std::min(last, moves.largest_part(heap, take));
      if (most < first || !has_split<Vectors>(history, value, heap - take, first, most)) continue;
      if (last <= depth) return depth;
      uint64_t part = first;
      while ((*(history.mirror() - part) ^ *history.at(heap - take - part)) != value) ++part;
      least = std::min(least, part);
    }
    if (least <= last) return std::max(least, depth);
  }
  return std::nullopt;
}

bool is_left_whole(const Moves& moves, const History& history, uint64_t heap, unsigned value) {
  return (value == 0 && moves.may_take_all(heap)) ||
         std::any_of(moves.leaving_one.begin(), moves.leaving_one.end(),
                     [&](uint64_t take) { return take < heap && *history.at(heap - take) == value; });
}

// The ranks that the first so many heaps of a block need.
template <class Word>
FG_KERNEL inline void list_needs(const uint64_t* needed, const Grundy* values, size_t count, Word* needs) {
#pragma GCC unroll 16
  for (size_t lane = 0; lane < count; ++lane) needs[lane] = static_cast<Word>(needed[values[lane]]);
}

// Takes a block's options out of its needs. Returns a bit for each 64-bit word of them that is not empty.
template <class Vectors>
FG_KERNEL inline uint32_t strike_out(const SetBlock<Vectors>& options, void* needs) {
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

Checked check_by_scans(const Moves& moves, const Mask& mask, const History& history, Isa isa, uint64_t first,
                       uint64_t end, uint64_t depth) {
  return with_widest_vectors(isa, [&]<class Vectors>(Vectors) FG_KERNEL {
    for (uint64_t heap = first; heap < end; ++heap) {
      std::optional<uint64_t> deeper = depth;
      for (Grundy value = 0; deeper && value < *history.at(heap); ++value) {
        if (mask.is_common(value, heap) || is_left_whole(moves, history, heap, value)) continue;
        deeper = depth_with<Vectors>(moves, history, heap, value, *deeper);
      }
      if (!deeper) return Checked{heap, depth};
      depth = *deeper;
    }
    return Checked{end, depth};
  });
}

Checker::Checker(const Moves& moves, const Mask& mask, const History& history, Isa isa, SetShape shape,
                 uint64_t first, uint64_t end, uint64_t depth)
    : moves_(moves), mask_(mask), history_(history), isa_(isa), shape_(shape) {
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
                              (first - moves.most_taken - 1) / 2}));
}

void Checker::choose_moves(uint64_t end, uint64_t largest_part) {
  std::vector<FixedMove> whole;
  for (const uint32_t take : moves_.leaving_one) {
    if (!mask_.stays_common(take)) whole.push_back({.distance = take, .rank = 0});
  }
  std::vector<FixedMove> splits;
  for (uint32_t part = 1; part <= largest_part; ++part) {
    const Grundy value = history_.first()[part];
    if (!mask_.is_common(value, part)) continue;
    for (const uint32_t take : moves_.leaving_two) splits.push_back({take + part, mask_.rank(value)});
  }

  const uint64_t farthest = largest_part + moves_.most_taken;
  const uint64_t heaps_per_trial = splits.size() * shape_.planes / kTriesPerHeap + 1;
  const uint64_t wanted = farthest + std::clamp(end / heaps_per_trial, kFewestTrials, kMaxTrials);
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
    chosen.push_back(choose_cover(whole, splits, std::move(trials), shape_, plane));
    for (const FixedMove move : chosen.back()) reach_ = std::max<size_t>(reach_, move.distance);
  }
  plane_heaps_ = (reach_ / shape_.block_heaps() + 1) * shape_.block_heaps() + kRunHeaps;
  for (unsigned plane = 0; plane < shape_.planes; ++plane) {
    markers_.emplace_back(chosen[plane], shape_, plane, plane_heaps_);
  }
}

// A rare heap has the empty set. The words are copied as bytes, as the scratch space serves every width.
template <class Word>
void Checker::fill_sets(uint64_t first, uint64_t end, char* sets) const {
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
Checked Checker::check_run(uint64_t first, uint64_t end, uint64_t depth, const char* sets) const {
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
      for (uint32_t words = strike_out<Vectors>(options, lacks.data()); words != 0; words &= words - 1) {
        const auto word = static_cast<size_t>(std::countr_zero(words));
        uint64_t bits = 0;
        std::memcpy(&bits, &lacks[word * kHeapsInWord], sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
          const auto bit = static_cast<unsigned>(std::countr_zero(bits));
          const size_t lane = bit / (8 * sizeof(Word));
          const uint64_t heap = block + word * kHeapsInWord +
                                (std::endian::native == std::endian::little ? lane : kHeapsInWord - 1 - lane);
          const unsigned value = mask_.rare_value(plane * shape_.word_bits + bit % (8 * sizeof(Word)), heap);
          if (is_left_whole(moves_, history_, heap, value)) continue;
          const auto found = depth_with<Vectors>(moves_, history_, heap, static_cast<Grundy>(value), deeper);
          // An earlier heap of the block may fail too.
          if (!found) return check_by_scans(moves_, mask_, history_, isa_, block, heap + 1, depth);
          deeper = *found;
        }
      }
    }
    depth = deeper;
  }
  return {end, depth};
}

Checked Checker::check(uint64_t first, uint64_t end, uint64_t depth, std::span<uint64_t> scratch) const {
  char* sets = reinterpret_cast<char*>(scratch.data());
  Checked checked{first, depth};
  for (uint64_t run = first; run < end && checked.end == run; run += kRunHeaps) {
    const uint64_t run_end = std::min(end, run + kRunHeaps);
    checked = shape_.with_word([&]<class Word>(Word) {
      fill_sets<Word>(run - reach_, run_end, sets);
      return with_widest_vectors(isa_, [&]<class Vectors>(Vectors) FG_KERNEL {
        return check_run<Vectors, Word>(run, run_end, checked.depth, sets + reach_ * sizeof(Word));
      });
    });
  }
  return checked;
}

}  // namespace fg
