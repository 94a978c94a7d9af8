#include "runtime/solve/batch_reader.h"

namespace fg {

void BatchReader::start(const Notify& notify) {
  lexer_.skip_titles(Titles::any, notify);
  if (!lexer_.find_word()) fail(Fault::bad_input, "the input is empty: it has no numbers");
}

void BatchReader::finish() {
  if (!lexer_.find_word()) return;
  fail(Fault::bad_input, "too many games: the header promises ", *games_, ", but ", quote(word()),
       " follows");
}

std::string_view BatchReader::word() {
  const bool found = lexer_.find_word();
  line_ = found ? lexer_.line() : lexer_.last_line();
  if (!found) {
    if (!games_) fail(Fault::bad_input, "the input ends inside the header");
    fail(Fault::bad_input, "too few games: the input ends ", words_in_game_ == 0 ? "before" : "inside",
         " this one, but the header promises ", *games_);
  }
  ++words_in_game_;
  inside_word_ = true;
  const std::string_view word = *lexer_.word();
  inside_word_ = false;
  survey_.add_word(word, lexer_.joint());
  at_line_start_ = lexer_.at_line_end();
  if (at_line_start_) survey_.end_line(line_);
  return word;
}

void BatchReader::start_game() {
  lexer_.find_word();
  line_started_by_game_ = at_line_start_ ? std::optional(lexer_.line()) : std::nullopt;
  words_in_game_ = 0;
}

bool BatchReader::end_game() {
  if (const auto blame = survey_.other_games_input()) fail(Fault::bad_input, blame->cause);
  ++answered_;
  return at_line_start_ && line_started_by_game_ == line_;
}

// Over several lines, a bare comma may be part of a formatted number, so the lexer must see it.
std::optional<Form> BatchReader::form() const {
  const Dialect dialect = lexer_.dialect();
  if (lexer_.saw_control_z()) return std::nullopt;
  if (!at_line_start_) {
    return lexer_.is_settled() && survey_.may_skip_words() ? std::optional(Form{Layout::inside_line, dialect})
                                                           : std::nullopt;
  }
  if (!survey_.is_past_top()) return std::nullopt;
  return Form{
      survey_.has_given_up() && dialect == Dialect::loose ? Layout::games_over_lines : Layout::game_a_line,
      dialect};
}

Source* BatchReader::lend_source() {
  return !at_line_start_ || lexer_.next_line() ? &lexer_.lend_source() : nullptr;
}

void BatchReader::count(const Run& run) {
  answered_ += run.games;
  lexer_.count_lines(run.lines);
  if (at_line_start_) {
    survey_.add_game_lines(run.games);
  } else {
    survey_.add_game_words(run.words);
  }
}

// Reads to the end of the line, and one more if that can settle the blame. It is bounded, and errors end it.
void BatchReader::survey_ahead() {
  constexpr int kMaxWords = 100'000;
  int words = 0;
  const auto finish_line = [&] {
    while (!at_line_start_ && words++ < kMaxWords) word();
  };
  try {
    finish_line();
    if (!survey_.wants_another_line() || !lexer_.find_word()) return;
    word();
    finish_line();
  } catch (const Error&) {
    // The first error is the one to report.
  }
}

std::optional<Blame> BatchReader::explain(const Blame& error) {
  if (!inside_word_) survey_ahead();
  return survey_.explain(error, games_.value_or(0));
}

std::string BatchReader::describe(const Blame& blame) const {
  const std::string game = blame.game != 0 ? concat(", game ", blame.game) : "";
  return concat(lexer_.name(), ": line ", blame.line, game, ": ", blame.cause);
}

}  // namespace fg
