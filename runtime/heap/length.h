// Exact decimal lengths.
#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace fg {

/// The decimal places that input may have. A length holds one more, which a cut of such input can need.
constexpr size_t kMaxDecimals = 36;
constexpr size_t kMaxHeldDecimals = kMaxDecimals + 1;

class Length {
 public:
  __extension__ using Fraction = unsigned __int128;

  static constexpr Fraction kOne = [] {
    Fraction one = 1;
    for (size_t place = 0; place < kMaxHeldDecimals; ++place) one *= 10;
    return one;
  }();

  static_assert(kOne <= ~Fraction{0} / 10, "printing a fraction multiplies it by ten");

  /// The fraction counts in units of 1 / kOne, and is less than kOne.
  constexpr explicit Length(uint64_t integer_part = 0, Fraction fraction = 0)
      : integer_part_(integer_part),
        high_(static_cast<uint64_t>(fraction >> 64)),
        low_(static_cast<uint64_t>(fraction)) {}

  uint64_t integer_part() const { return integer_part_; }
  Fraction fraction() const { return Fraction{high_} << 64 | low_; }

  /// The shortest exact decimal: "3", "1.5".
  std::string text() const;

  /// The other length must be no longer than this one.
  Length operator-(const Length& other) const;
  auto operator<=>(const Length&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm

 private:
  // The fraction is in two halves, as a 128-bit member would pad every length by a third.
  uint64_t integer_part_, high_, low_;
};

/// The piece with integer part `first`, of a cut that leaves the log's other piece the integer part `second`.
/// The two add up to the log's integer part, or to one less. The piece has as few decimal places as possible.
Length first_piece(const Length& log, uint64_t first, uint64_t second);

}  // namespace fg
