#include "runtime/heap/split_search.h"

#include <array>
#include <bit>
#include <limits>

#include "base/bytes.h"

namespace fg {
namespace {

// Most searches end at once, so the stretches start short.
constexpr size_t kFirstStretch = 16;
constexpr size_t kLongestStretch = 4096;
// A search reads all of a table only once it has tried one split for so many of its values.
constexpr uint64_t kValuesPerTry = 64;
constexpr size_t kWordBytes = sizeof(uint64_t);

// The first place at which `rising`, read forwards, and `falling`, read backwards, xor to the target.
template <class Value>
size_t first_match(const char* rising, const char* falling, size_t count, Grundy target) {
  constexpr size_t kLanes = kWordBytes / sizeof(Value);
  constexpr uint64_t kLowBits = UINT64_MAX / std::numeric_limits<Value>::max();  // 1 in each lane
  constexpr uint64_t kHighBits = kLowBits << (8 * sizeof(Value) - 1);
  size_t at = 0;
  for (; at + kLanes <= count; at += kLanes) {
    uint64_t mirrored =
        __builtin_bswap64(load_little<uint64_t>(falling + (count - at - kLanes) * sizeof(Value)));
    if constexpr (sizeof(Value) == 2) {  // the two bytes of each value go back into order
      constexpr uint64_t kLowBytes = kLowBits * UINT8_MAX;
      mirrored = (mirrored & kLowBytes) << 8 | (mirrored >> 8 & kLowBytes);
    }
    const uint64_t misses =
        mirrored ^ load_little<uint64_t>(rising + at * sizeof(Value)) ^ kLowBits * static_cast<Value>(target);
    // Only a lane of zero borrows its way to a high bit.
    if (((misses - kLowBits) & ~misses & kHighBits) != 0) break;
  }
  const auto value = [](const char* values, size_t place) {
    return load_little<Value>(values + place * sizeof(Value));
  };
  while (at < count && (value(rising, at) ^ value(falling, count - 1 - at)) != target) ++at;
  return at;
}

// Tries the smaller parts from `most` down to `least`, which is at least 1.
std::optional<uint64_t> scan(const HeapOracle& oracle, uint64_t size, uint64_t most, uint64_t least,
                             Grundy target) {
  const auto width = static_cast<size_t>(oracle.content().value_bytes());
  const auto find = width == 1 ? first_match<uint8_t> : first_match<Grundy>;
  std::array<uint8_t, kLongestStretch * sizeof(Grundy)> smaller, larger;
  for (size_t stretch = kFirstStretch; most >= least; stretch = std::min(2 * stretch, kLongestStretch)) {
    const auto count = static_cast<size_t>(std::min<uint64_t>(stretch, most - least + 1));
    oracle.read_packed(most + 1 - count, {smaller.data(), count * width});
    oracle.read_packed(size - most, {larger.data(), count * width});
    const size_t at = find(reinterpret_cast<const char*>(larger.data()),
                           reinterpret_cast<const char*>(smaller.data()), count, target);
    if (at != count) return most - at;
    most -= count;
  }
  return std::nullopt;
}

// The xor of two common heaps has a parity under the mask that follows from their total alone.
bool needs_a_rare_part(const SparseSpace& sparse, uint64_t size, Grundy target) {
  const bool is_odd = std::popcount(static_cast<unsigned>(target & sparse.mask)) % 2 != 0;
  return is_odd != (sparse.counts_parity && size % 2 != 0);
}

// The smaller part is no larger than the last heap with its own value, nor than the last with the other
// part's.
uint64_t largest_smaller_part(const HeapOracle& oracle, uint64_t size, Grundy target) {
  const std::vector<uint64_t>& last = oracle.last_heaps();
  const size_t to_other = size_t{2} * target + size % 2;
  uint64_t largest = 0;
  for (size_t own = 0; own < size_t{2} * (oracle.content().largest_value + 1U); ++own) {
    largest = std::max(largest, std::min(last[own], last[own ^ to_other]));
  }
  return largest;
}

}  // namespace

std::optional<uint64_t> find_split(const HeapOracle& oracle, const Remainder& rest, Grundy target) {
  const HeapContent& content = oracle.content();
  if (target >= std::bit_ceil(content.largest_value + 1U)) return std::nullopt;
  uint64_t most = rest.splits;
  if (content.sparse && needs_a_rare_part(*content.sparse, rest.size, target) &&
      content.sparse->last_rare_heap < most) {
    most = content.sparse->last_rare_heap;
  }
  const auto period = content.period();
  const uint64_t span = period ? period->preperiod + period->length : kLongestHeap;
  // Format 1 records no sparse space, but the values themselves give the same bound.
  if (!content.sparse && most > span) {
    if (const auto part = scan(oracle, rest.size, most, most - span / kValuesPerTry, target)) return part;
    most = std::min(most, largest_smaller_part(oracle, rest.size, target));
  }
  // Where both parts are past the preperiod, the xor repeats with the period, and mirrors about the even
  // split. So half a period of those, and the parts below the preperiod, are all there is to try.
  if (most > span) {
    const uint64_t tries = most == rest.size / 2 ? period->length / 2 + 1 : period->length;
    if (const auto part = scan(oracle, rest.size, most, most + 1 - tries, target)) return part;
    most = period->preperiod;
  }
  return scan(oracle, rest.size, most, 1, target);
}

}  // namespace fg
