#pragma once

#include "runtime/input/formatted_numbers.h"

namespace fg {

/// Watches lines of lengths for signs that they were meant otherwise than they are read.
class PositionNotes {
 public:
  explicit PositionNotes(Lengths lengths) : formatted_(lengths) {}

  void add_word(std::string_view word, Joint behind);
  /// The remarks on the line whose words it has just seen.
  std::vector<std::string> end_line();

 private:
  // A program that never reads its co-process's stderr must not be blocked by a full pipe.
  static constexpr int kMaxRemarks = 5;
  // So many lines that each start with their count are no accident.
  static constexpr uint64_t kTellingGames = 3;

  void remark(std::string text);
  bool completes_contest_input();

  FormattedNumbers formatted_;
  std::vector<std::string> remarks_;
  int remarks_made_ = 0;
  std::string previous_word_;
  uint64_t lines_ = 0, words_ = 0;
  std::optional<uint64_t> first_number_;
  uint64_t games_to_see_ = 0;  // before this counts as a contest's input; 0 if it cannot be one
};

}  // namespace fg
