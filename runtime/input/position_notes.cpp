#include "runtime/input/position_notes.h"

#include <utility>

namespace fg {

void PositionNotes::add_word(std::string_view word, const Lexer& lexer) {
  if (auto note = formatted_.add(word, lexer.separator())) add_note(std::move(*note));
  if (lengths_ == Lengths::real) {
    if (auto note = thousands_point_note(word, lexer)) add_note(std::move(*note));
  }
  if (!previous_word_.empty()) check_spaced_group(word, lexer.separators());
  previous_word_ = word.size() <= 3 && parse_digits(word) && word[0] != '0' ? word : "";
  before_word_ = lexer.separator();
}

// A space usually separates numbers. It is suspect before three digits only if they start with a zero, as in
// "1 000", or if semicolons or tabs separate the line's cells, as in "1 250;3".
void PositionNotes::check_spaced_group(std::string_view word, const LineSeparators& line) {
  const std::string_view group = word.substr(0, word.find('.'));
  const bool inside_cell = before_word_ == Separator::space && (line.semicolon || line.tab);
  if (group.size() != 3 || !parse_digits(group) || (group[0] != '0' && !inside_cell)) return;
  add_note(concat(quote(concat(previous_word_, ' ', word)),
                  " was read as 2 numbers; for one, leave out the space"));
}

void PositionNotes::add_note(std::string text) {
  if (note_count_ == kMaxNotes) return;
  if (++note_count_ == kMaxNotes) text += " (later lines get no such note)";
  notes_.push_back(std::move(text));
}

std::vector<std::string> PositionNotes::end_line() {
  formatted_.forget();
  previous_word_.clear();
  return std::exchange(notes_, {});
}

}  // namespace fg
