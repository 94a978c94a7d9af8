#include "runtime/heap/length.h"

#include "base/error.h"

namespace fg {

std::string Length::text() const {
  std::string text = std::to_string(integer_part_);
  if (fraction() != 0) text += '.';
  for (Fraction rest = fraction(); rest != 0; rest = rest * 10 % kOne) {
    text += static_cast<char>('0' + rest * 10 / kOne);
  }
  return text;
}

Length Length::operator-(const Length& other) const {
  const bool borrow = fraction() < other.fraction();
  return Length(integer_part_ - other.integer_part_ - (borrow ? 1 : 0),
                fraction() + (borrow ? kOne : 0) - other.fraction());
}

// If first + second is the log's integer part, the first piece takes the log's fraction, and the second is an
// integer: 5.2 is 2.2 + 3. If it is one less, each piece falls short of its next integer, and the two
// shortfalls add up to the log's: 5.2 is 1.6 + 3.6. Each gets about half, so that later cuts seldom need more
// places.
Length first_piece(const Length& log, uint64_t first, uint64_t second) {
  if (first + second == log.integer_part()) return Length(first, log.fraction());
  const Length::Fraction shortfall = Length::kOne - log.fraction();
  Length::Fraction unit = Length::kOne;
  while (unit > 1 && shortfall < 2 * unit) unit /= 10;
  if (shortfall < 2 * unit) {
    fail(Fault::bad_input, "cutting ", log.text(), " needs more than ", kMaxHeldDecimals, " decimal places");
  }
  return Length(first, Length::kOne - shortfall / unit / 2 * unit);
}

}  // namespace fg
