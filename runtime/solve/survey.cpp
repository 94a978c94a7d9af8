#include "runtime/solve/survey.h"

#include <algorithm>

#include "base/text.h"

namespace fg {

namespace {

std::string symptom_of(const Blame& error) {
  return concat(" (reading on fails at line ", error.line, ": ", error.cause, ')');
}

}  // namespace

Survey::Survey(const Game& game) : contest_(contest_of(game)) {
  if (const auto* heaps = std::get_if<HeapGame>(&game.kind)) formatted_.emplace(heaps->lengths);
}

void Survey::add_word(std::string_view word, Joint behind) {
  if (auto doubt = formatted_ ? formatted_->add(word, behind) : std::nullopt; doubt && !current_.doubt) {
    current_.doubt = std::move(*doubt);
  }
  auto value = parse_digits(word);
  if (!value) value = parse_digits(word.substr(0, word.find('.')));
  current_.numeric &= value.has_value();
  if (current_.words++ == 0) current_.first = value.value_or(0);
  current_.sum += value.value_or(0);
  current_.largest = std::max(current_.largest, value.value_or(0));
}

// The sum matters only to whether the line looks like a game of TwoFour.
void Survey::add_game_words(uint64_t words) {
  current_.words += words;
  current_.sum += 2 * words;
}

bool Survey::may_skip_words() const {
  const bool may_be_other_games_input =
      !is_twofour() && lines_ == 1 && first_.words == words_in_header(Contest::twofour);
  return !may_be_other_games_input && (!formatted_ || formatted_->is_settled());
}

void Survey::end_line(uint64_t line) {
  if (current_.words == 0) return;
  current_.number = line;
  ++lines_;
  if (lines_ == 1) first_ = current_;
  if (lines_ == 2) second_ = current_;
  const bool fits = current_.words == (lines_ == 1 ? words_in_header(contest_) : words_wanted(current_));
  if (!fits && !doubt_ && current_.doubt) doubt_ = {line, 0, *current_.doubt};
  if (lines_ > 1 && !has_given_up()) count_line(fits);
  current_ = {};
}

void Survey::count_line(bool fits) {
  if (fits) {
    ++fits_;
  } else if (misfits_++ == 0) {
    misfit_ = current_;
    misfit_game_ = fits_ + 1;
  }
  if (misfit_ && current_.words == misfit_->words) ++like_misfit_;
}

std::optional<Blame> Survey::other_games_input() const {
  if (is_twofour() || first_.words != 2 || !second_.is_twofour_game() || second_.words != first_.first) {
    return {};
  }
  return Blame{first_.number, 0,
               "this is input for twofour; a heap game's starts with just the number of games"};
}

// A batch on one line can add up like a single game by chance, but then it has all the numbers that it
// promises.
bool Survey::lacks_header(uint64_t games) const {
  if (!is_twofour()) return first_.is_heap_game();
  return first_.is_twofour_game() && (lines_ > 1 || first_.words != 2 + first_.first * games);
}

std::optional<Blame> Survey::misfit() const {
  if (first_.words != words_in_header(contest_) || !misfit_) return {};
  const std::string numbers =
      is_twofour() ? concat(counted(misfit_->words, "pile"), ", but N is ", first_.first)
                   : concat(counted(misfit_->words - 1, "length"), ", but its count is ", misfit_->first);
  const bool is_short = misfit_->words < words_wanted(*misfit_);
  return Blame{misfit_->number, misfit_game_,
               concat("the line is too ", is_short ? "short" : "long", ": it has ", numbers)};
}

std::optional<Blame> Survey::remark(uint64_t games) const {
  if (doubt_) return doubt_;
  auto blame = has_odd_line() || (fits_ + misfits_ == games && !has_given_up()) ? misfit() : std::nullopt;
  if (blame) blame->cause += "; the numbers were read on across the lines";
  return blame;
}

std::optional<Blame> Survey::explain(const Blame& error, uint64_t games) const {
  if (auto blame = other_games_input()) return blame;
  if (is_twofour() && first_.words == 1 && second_.is_heap_game()) {
    return Blame{first_.number, 0, "this looks like input for logging; TwoFour's starts with a line 'N G'"};
  }
  if (lacks_header(games)) {
    return Blame{first_.number, 0,
                 concat("the header line is missing: this looks like a game, but the input must start with ",
                        is_twofour() ? "the numbers of piles and of games" : "the number of games",
                        symptom_of(error))};
  }
  auto blame = blame_misfit(error, games);
  if (!doubt_ || doubt_->line > error.line) return blame;
  if (!blame) return Blame{doubt_->line, 0, doubt_->cause + symptom_of(error)};
  blame->cause += concat("; and on line ", doubt_->line, ", ", doubt_->cause);
  return blame;
}

std::optional<Blame> Survey::blame_misfit(const Blame& error, uint64_t games) const {
  // A line is to blame only where games are one to a line. Either most lines are whole games, or all have
  // the same length, which is closer to one game than to two or to half of one.
  if (!misfit_ || misfit_game_ > games || misfit_->number > error.line) return {};
  const uint64_t wanted = words_wanted(*misfit_);
  const bool most_fit = fits_ + 1 >= misfits_;
  const bool all_alike = is_twofour() && like_misfit_ == misfits_ && 3 * misfit_->words >= 2 * wanted &&
                         2 * misfit_->words <= 3 * wanted;
  auto blame = most_fit || all_alike ? misfit() : std::nullopt;
  if (!blame || (!misfit_->numeric && blame->line != error.line)) return {};
  if (!misfit_->numeric) blame->cause = error.cause;  // the word is the cause, and not the length of its line
  if (misfit_->numeric && !most_fit) blame->cause += symptom_of(error);
  return blame;
}

}  // namespace fg
