// The numbers of a chunk are converted in one loop, with a running xor of their Grundy values, and its
// games are answered in a second. Neither loop has a branch that depends on how many numbers a game has.
#include <algorithm>
#include <vector>

#include "runtime/input/formatted_numbers.h"
#include "runtime/solve/kernels/digits.h"
#include "runtime/solve/kernels/line_scanner.h"

namespace fg {
namespace {

constexpr uint64_t kNoCount = UINT64_MAX / 2;  // stands for a decimal; no game has this many lengths

// A game that goes on in the next chunk takes this many entries there.
constexpr uint64_t kCarried = 2;

// For each number of a chunk: its value as a count, and the xor of all Grundy values up to its own.
struct Entries {
  static constexpr size_t kSize = kCarried + kChunkBytes / 2 + 1;  // a number and a separator take two bytes

  std::array<uint64_t, kSize> counts;
  std::array<Grundy, kSize> xors;
};

struct Number {
  uint64_t as_count;
  uint64_t value;  // or kNoValue: the lexer will come to the same number, and report why
};

constexpr uint64_t kNoValue = UINT64_MAX;

// Out of line, which leaves the registers to the loop over short numbers.
[[gnu::noinline]] Number read_long_number(const HeapOracle& oracle, const char* text) noexcept {
  try {
    const auto number = plain_number(text);
    if (!number || number->integer_part > oracle.longest_heap()) return {kNoCount, kNoValue};
    return {number->has_point ? kNoCount : number->integer_part, oracle.grundy(number->integer_part)};
  } catch (const std::exception&) {
    return {kNoCount, kNoValue};
  }
}

// Whether a number that starts in the chunk is written like 1.500.
template <class Vectors>
FG_KERNEL inline bool has_thousands_point(const TextChunk& chunk) {
  // In such a number the point is the second to fourth byte.
  const uint64_t near_point = bytes_equal<Vectors>(chunk.text + 1, '.') |
                              bytes_equal<Vectors>(chunk.text + 2, '.') |
                              bytes_equal<Vectors>(chunk.text + 3, '.');
  for (uint64_t starts = chunk.starts & near_point; starts != 0; starts = without_lowest(starts)) {
    const char* text = chunk.text + lowest_place(starts);
    const unsigned digits = leading_digits(load_little<uint64_t>(text));
    const unsigned places = leading_digits(load_little<uint64_t>(text + digits + 1));
    if (text[digits] == '.' && may_have_thousands_point(text[0], digits, places)) return true;
  }
  return false;
}

class HeapGames {
 public:
  HeapGames(const HeapOracle& oracle, std::span<const Grundy> short_values, TextFormat format,
            Entries& entries, char* answers)
      : oracle_(oracle),
        short_values_(short_values),
        layout_(format.layout),
        stops_at_thousands_(format.stop_at == StopAt::thousands_point),
        answers_(answers),
        counts_(entries.counts.data()),
        xors_(entries.xors.data()) {}

  template <class Vectors>
  FG_KERNEL bool take(const TextChunk& chunk) {
    // Of the plain bytes, only the point and the semicolon have all the bits that those two share. The last
    // short number may reach three bytes past the chunk.
    constexpr char kMarkBits = '.' & ';';
    const bool has_marks = (bytes_with_bits<Vectors>(chunk.text, kMarkBits) |
                            bytes_with_bits<Vectors>(chunk.text + 3, kMarkBits)) != 0;
    if (has_marks && stops_at_thousands_ && has_thousands_point<Vectors>(chunk)) return false;
    const uint64_t unread = convert(chunk, has_marks ? 0 : short_values_.size());
    const bool goes_on = layout_ == Layout::inside_line ? answer_by_counts(chunk)
                                                        : answer_by_lines(chunk, below_lowest(unread));
    return goes_on && unread == 0 && carry_open_game();
  }

  const Answered& run() const { return answered_; }

 private:
  // Returns the starts of the numbers that it could not convert.
  FG_KERNEL uint64_t convert(const TextChunk& chunk, size_t short_numbers) {
    uint64_t unread = chunk.starts;
    for (end_ = kCarried; unread != 0; unread = without_lowest(unread), ++end_) {
      const char* text = chunk.text + lowest_place(unread);
      if (const uint32_t number = short_number(text); number < short_numbers) [[likely]] {
        counts_[end_] = number;
        xors_[end_] = running_ ^= short_values_[number];
        continue;
      }
      const auto [as_count, value] = read_long_number(oracle_, text);
      if (value == kNoValue) break;
      counts_[end_] = as_count;
      xors_[end_] = running_ ^= static_cast<Grundy>(value);
    }
    return unread;
  }

  FG_KERNEL void answer_until(uint64_t end) {
    static constexpr std::array<std::array<char, kAnswerSlack>, 2> kPadded = {{{"Bob\n"}, {"Alice\n"}}};
    static_assert(kPadded[0].data() == heap_answer(0) && kPadded[1].data() == heap_answer(1));
    const bool alice = xors_[first_] != xors_[end - 1];
    std::memcpy(answers_ + answered_.answer_bytes, kPadded[alice].data(), kAnswerSlack);
    answered_.answer_bytes += heap_answer(alice).size();
    ++answered_.games;
    first_ = end;
  }

  FG_KERNEL bool answer_by_lines(const TextChunk& chunk, uint64_t converted) {
    for (uint64_t ends = chunk.line_feeds & converted; ends != 0; ends = without_lowest(ends)) {
      const uint64_t line_end = kCarried + count_bits(chunk.starts & below_lowest(ends));
      ++lines_;
      if (line_end != first_) {
        if (line_end - first_ != counts_[first_] + 1) [[unlikely]] {
          if (layout_ == Layout::several_lines && line_end - first_ <= counts_[first_]) continue;
          return false;
        }
        answer_until(line_end);
      }
      answered_.bytes = chunk.offset + lowest_place(ends) + 1;
      answered_.lines = lines_;
    }
    return true;
  }

  // A game is known to be complete only once the next one's count has been seen.
  FG_KERNEL bool answer_by_counts(const TextChunk& chunk) {
    const uint64_t games = answered_.games;
    while (first_ < end_ && first_ + counts_[first_] + 1 < end_) answer_until(first_ + counts_[first_] + 1);
    if (answered_.games != games) {
      answered_.bytes = chunk.offset + lowest_place(without_lowest(chunk.starts, first_ - kCarried));
      answered_.words = words_ + first_ - kCarried;
    }
    words_ += end_ - kCarried;
    return true;
  }

  // A game that goes on in the next chunk becomes two entries: a count, and one length whose value is
  // the xor of its lengths so far. False if it already has more lengths than its count.
  FG_KERNEL bool carry_open_game() {
    const bool is_open = first_ < end_;
    const uint64_t lengths = end_ - first_ - 1;
    const bool has_too_many = is_open && lengths > counts_[first_];
    counts_[0] = counts_[first_] - lengths + 1;
    xors_[0] = xors_[first_];
    xors_[1] = running_;
    first_ = is_open ? 0 : kCarried;
    return !has_too_many;
  }

  const HeapOracle& oracle_;
  std::span<const Grundy> short_values_;
  Layout layout_;
  bool stops_at_thousands_;
  char* answers_;
  uint64_t* counts_;
  Grundy* xors_;
  uint64_t first_ = kCarried, end_ = kCarried;  // of the entries that are not answered yet
  Grundy running_ = 0;
  uint64_t lines_ = 0, words_ = 0;
  Answered answered_;
};

}  // namespace

FastPath heap_fast_path(const HeapOracle& oracle, Isa isa) {
  std::vector<Grundy> values(
      static_cast<size_t>(std::min<uint64_t>(oracle.longest_heap(), kMaxShortNumber) + 1));
  for (size_t heap = 0; heap < values.size(); ++heap) values[heap] = oracle.grundy(heap);
  return [&oracle, values = std::move(values), isa](std::string_view text, TextFormat format, char* answers) {
    return with_vectors(isa, [&]<class Vectors>(Vectors) FG_KERNEL {
      Entries entries{};
      HeapGames games(oracle, values, format, entries, answers);
      scan<Vectors>(text, format, {.top_digit = '9', .has_points = oracle.lengths() == Lengths::real},
                    [&games](const TextChunk& chunk) FG_KERNEL { return games.take<Vectors>(chunk); });
      return games.run();
    });
  };
}

}  // namespace fg
