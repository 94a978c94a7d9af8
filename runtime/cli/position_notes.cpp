#include "runtime/cli/position_notes.h"

#include <utility>

#include "runtime/contest/game.h"

namespace fg {

void PositionNotes::add_word(std::string_view word, Joint behind) {
  if (words_++ == 0) first_number_ = parse_digits(word);
  if (auto text = formatted_.add(word, behind)) remark(std::move(*text));
  // With a plain space, only a group that starts with a zero is a sign.
  if (word.size() == 3 && word[0] == '0' && parse_digits(word) && previous_word_.size() <= 3 &&
      parse_digits(previous_word_) && previous_word_[0] != '0') {
    remark(concat(quote(concat(previous_word_, ' ', word)),
                  " was read as 2 numbers; for one, leave out the space"));
  }
  previous_word_ = word;
}

void PositionNotes::remark(std::string text) {
  if (remarks_made_ == kMaxRemarks) return;
  if (++remarks_made_ == kMaxRemarks) text += " (later lines get no such note)";
  remarks_.push_back(std::move(text));
}

bool PositionNotes::completes_contest_input() {
  if (++lines_ == 1) {
    if (words_ == words_in_header(Contest::heaps)) {
      games_to_see_ = std::min(first_number_.value_or(0), kTellingGames);
    }
    return false;
  }
  if (!first_number_ || words_ != words_in_game(Contest::heaps, 0, *first_number_)) games_to_see_ = 0;
  return games_to_see_ != 0 && --games_to_see_ == 0;
}

std::vector<std::string> PositionNotes::end_line() {
  if (completes_contest_input()) {
    remarks_.emplace_back(
        "this looks like contest input, but each count is read as a length here; 'foregone solve' answers "
        "contest input");
  }
  formatted_.forget();
  previous_word_.clear();
  words_ = 0;
  return std::exchange(remarks_, {});
}

}  // namespace fg
