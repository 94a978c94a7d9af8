// The numbers of a stretch are converted in one loop, with a running xor of their Grundy values, and its
// games are answered in a second. Neither loop has a branch that depends on how many numbers a game has.
#include <algorithm>
#include <vector>

#include "base/error.h"
#include "runtime/solve/kernels/digits.h"
#include "runtime/solve/kernels/line_scanner.h"

namespace fg {
namespace {

// The values of lengths with up to this many digits are at hand.
constexpr unsigned kShortDigits = 3;
constexpr uint64_t kLongestShortLength = 999;
constexpr uint64_t kNoCount = UINT64_MAX / 2;  // no game has so many lengths

// Nothing if the table cannot say: the lexer will come to the same length, and report why.
std::optional<Grundy> look_up(const HeapOracle& oracle, uint64_t heap) {
  try {
    return heap <= oracle.longest_heap() ? std::optional(oracle.grundy(heap)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

class HeapGames {
 public:
  HeapGames(const HeapOracle& oracle, std::span<const Grundy> short_values, Layout layout, char* answers)
      : oracle_(oracle), short_values_(short_values), layout_(layout), answers_(answers) {}

  FG_KERNEL bool take(const Stretch& stretch) {
    const uint64_t unread = convert(stretch);
    const bool goes_on = layout_ == Layout::inside_line ? answer_by_counts(stretch)
                                                        : answer_by_lines(stretch, below_lowest(unread));
    return goes_on && unread == 0 && carry_open_game();
  }

  const Run& run() const { return run_; }

 private:
  // Returns the starts of the numbers that it could not convert.
  FG_KERNEL uint64_t convert(const Stretch& stretch) {
    uint64_t unread = stretch.starts;
    for (end_ = kCarried; unread != 0; unread = without_lowest(unread), ++end_) {
      const char* text = stretch.text + lowest_place(unread);
      const auto bytes = load_little<uint32_t>(text);
      const unsigned digits = leading_digits(bytes);
      const uint32_t number = value_of_digits(bytes, digits);
      if (digits <= kShortDigits && text[digits] != '.' && number < short_values_.size()) {
        counts_[end_] = number;
        xors_[end_] = running_ ^= short_values_[number];
        continue;
      }
      const auto length = plain_number(text);
      const auto value = length ? look_up(oracle_, length->whole) : std::nullopt;
      if (!value) break;
      counts_[end_] = length->has_point ? kNoCount : length->whole;
      xors_[end_] = running_ ^= *value;
    }
    return unread;
  }

  FG_KERNEL void answer_until(uint64_t end) {
    static constexpr std::array<std::array<char, kAnswerSlack>, 2> kPadded = {{{"Bob\n"}, {"Alice\n"}}};
    static_assert(kPadded[0].data() == heap_answer(0) && kPadded[1].data() == heap_answer(1));
    const bool alice = xors_[first_] != xors_[end - 1];
    std::memcpy(answers_ + run_.answer_bytes, kPadded[alice].data(), kAnswerSlack);
    run_.answer_bytes += heap_answer(alice).size();
    ++run_.games;
    first_ = end;
  }

  FG_KERNEL bool answer_by_lines(const Stretch& stretch, uint64_t converted) {
    for (uint64_t ends = stretch.line_feeds & converted; ends != 0; ends = without_lowest(ends)) {
      const uint64_t line_end = kCarried + count_bits(stretch.starts & below_lowest(ends));
      ++lines_;
      if (line_end != first_) {
        if (line_end - first_ != counts_[first_] + 1) [[unlikely]] {
          if (layout_ == Layout::games_over_lines && line_end - first_ <= counts_[first_]) continue;
          return false;
        }
        answer_until(line_end);
      }
      run_.bytes = stretch.offset + lowest_place(ends) + 1;
      run_.lines = lines_;
    }
    return true;
  }

  // A game is whole once the next one's count has been seen.
  FG_KERNEL bool answer_by_counts(const Stretch& stretch) {
    const uint64_t games = run_.games;
    while (first_ < end_ && first_ + counts_[first_] + 1 < end_) answer_until(first_ + counts_[first_] + 1);
    if (run_.games != games) {
      run_.bytes = stretch.offset + lowest_place(without_lowest(stretch.starts, first_ - kCarried));
      run_.words = words_ + first_ - kCarried;
    }
    words_ += end_ - kCarried;
    return true;
  }

  // A game that goes on in the next stretch becomes two entries: its count, and one length that stands for
  // all that it has had. False if those are too many already.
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

  static constexpr uint64_t kCarried = 2;
  static constexpr size_t kEntries = kCarried + kStride / 2 + 1;  // a number and a separator take two bytes

  const HeapOracle& oracle_;
  std::span<const Grundy> short_values_;
  Layout layout_;
  char* answers_;
  // For each number of the stretch: its value as a count, and the xor of all Grundy values up to its own.
  std::array<uint64_t, kEntries> counts_{};
  std::array<Grundy, kEntries> xors_{};
  uint64_t first_ = kCarried, end_ = kCarried;  // of the entries that are not answered yet
  Grundy running_ = 0;
  uint64_t lines_ = 0, words_ = 0;
  Run run_;
};

}  // namespace

FastPath heap_fast_path(const HeapOracle& oracle, Isa isa) {
  std::vector<Grundy> values(static_cast<size_t>(std::min(oracle.longest_heap(), kLongestShortLength) + 1));
  for (size_t heap = 0; heap < values.size(); ++heap) values[heap] = oracle.grundy(heap);
  return [&oracle, values = std::move(values), isa](std::string_view text, Form form, char* answers) {
    return with_vectors(isa, [&]<class Vectors>(Vectors) FG_KERNEL {
      HeapGames games(oracle, values, form.layout, answers);
      scan<Vectors>(text, form, {.top_digit = '9', .has_points = oracle.lengths() == Lengths::real},
                    [&games](const Stretch& stretch) FG_KERNEL { return games.take(stretch); });
      return games.run();
    });
  };
}

}  // namespace fg
