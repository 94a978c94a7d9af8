// Words such as 1,234,567 or 2,5 may be a row of numbers, and are read as one. But they may also be a single
// formatted number, which is worth a remark.
#pragma once

#include <span>
#include <vector>

#include "runtime/input/lexer.h"
#include "tables/heap/names.h"

namespace fg {

class FormattedNumbers {
 public:
  /// No formatted length has so many parts, or so many bytes.
  static constexpr size_t kMaxParts = 8;
  static constexpr size_t kMaxBytes = 96;

  explicit FormattedNumbers(Lengths lengths) : lengths_(lengths) {}

  /// Takes each word of a line. Where joined words end that may be one number, returns how they were read.
  std::optional<std::string> add(std::string_view word, Joint behind) {
    if (parts_.empty() && behind == Joint::none) return std::nullopt;
    return add_joined(word, behind);
  }

  /// Whether more words with the same joint as the latest can lead to no remark.
  bool is_settled() const { return parts_.empty() || parts_.size() > kMaxParts; }

  /// After a line that was not read to its end.
  void forget() { *this = FormattedNumbers(lengths_); }

 private:
  std::optional<std::string> add_joined(std::string_view word, Joint behind);
  bool may_be_one_number() const;

  Lengths lengths_;
  std::vector<std::string> parts_;
  Joint joint_ = Joint::none;
  size_t bytes_ = 0;
};

}  // namespace fg
