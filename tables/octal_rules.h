// The rules of an octal game. The Logging Game is 4.4.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace fg {

constexpr uint64_t kLongestHeap = 1'000'000'000'000'000'000;
/// The largest heap that a table can hold a value for.
constexpr uint64_t kLongestTableHeap = uint64_t{1} << 31;
constexpr uint64_t kDefaultTableHeap = uint64_t{1} << 20;

using Grundy = uint16_t;

struct Octal {
  static constexpr size_t kMostPlaces = 39;

  /// Digit k says what may be left after taking k from a heap. Digit 0 stands before the point.
  std::array<uint8_t, kMostPlaces + 1> digits{};

  /// Whether taking so many may leave so many (0, 1 or 2) heaps, none of them empty.
  bool may_leave(uint64_t take, unsigned heaps) const {
    return take < digits.size() && (digits[take] >> heaps & 1) != 0;
  }

  /// The most that a move takes: the place of the last digit that is not zero.
  uint64_t most_taken() const;
  bool is_valid() const;
  /// The code in its shortest form with a digit on both sides of the point.
  std::string code() const;

  bool operator==(const Octal&) const = default;
};

/// Reads a code such as 0.77, .77 or 4.4, or fails with a usage error.
Octal parse_octal(std::string_view code);

/// From `start` on, the values repeat every `period`. For TwoFour, `start` is the threshold.
struct Repetition {
  uint64_t start = 0, period = 0;

  bool operator==(const Repetition&) const = default;
};

/// The heap to which values must be known to prove the repetition, by Guy and Smith's theorem.
uint64_t heap_to_prove(const Octal& rules, Repetition repetition);

}  // namespace fg
