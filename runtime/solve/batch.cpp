#include "runtime/solve/batch.h"

#include "runtime/solve/split_file.h"

namespace fg {
namespace {

// Answers are held for far longer once a line stands out than where games just are not one to a line.
constexpr size_t kMostHeldBytes = size_t{64} << 10;
constexpr size_t kMostHeldForOddLine = size_t{6} << 20;
// Threads start after this much plain text in a row, and only if at least as much is left.
constexpr uint64_t kParallelBytes = 256 << 10;
// The most text for one call of the fast path.
constexpr size_t kSliceBytes = size_t{64} << 10;

}  // namespace

void Batch::run(const Notify& notify, const std::function<void()>& read) {
  try {
    lexer_.skip_titles(false, notify);
    if (!lexer_.find_word()) fail(Fault::bad_input, "the input is empty: it has no numbers");
    read();
  } catch (const Error& error) {
    if (error.blames_query()) fail_with_place(error.fault(), error.what());
    release_held();
    throw;
  }
  release_held();
  // The numbers after a short line can fall back into step by chance. That is valid, but worth a remark.
  if (survey_.has_odd_line()) {
    notify(placed(*survey_.misfit()) + "; the numbers were read on across the lines");
  }
}

std::string_view Batch::word() {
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
  survey_.add_word(word);
  at_line_start_ = lexer_.at_line_end();
  if (at_line_start_) survey_.end_line(line_);
  return word;
}

void Batch::answer_games(uint64_t games, const ReadGame& read_game, const FastPath& fast_path, int threads) {
  games_ = games;
  bool fast = static_cast<bool>(fast_path);
  while (answered_ < games) {
    answer_one_game(read_game);
    if (fast && at_line_start_ && holding_ != Holding::now && survey_.is_past_top() &&
        !lexer_.saw_control_z() && lexer_.next_line()) {
      fast = answer_plain_lines(fast_path, threads);
    }
  }
  if (lexer_.find_word()) {
    fail(Fault::bad_input, "too many games: the header promises ", games, ", but ", quote(word()),
         " follows");
  }
}

void Batch::answer_one_game(const ReadGame& read_game) {
  const bool starts_line = at_line_start_;
  lexer_.find_word();
  const uint64_t first_line = lexer_.line();
  words_in_game_ = 0;
  const std::string_view answer = read_game();
  if (const auto blame = survey_.other_games_input()) fail(Fault::bad_input, blame->cause);
  ++answered_;

  const bool is_one_line = starts_line && at_line_start_ && line_ == first_line;
  if (!is_one_line && holding_ == Holding::not_yet) holding_ = Holding::now;
  if (holding_ != Holding::now) return out_.print(answer);
  held_ += answer;
  if (held_.size() > (survey_.has_odd_line() ? kMostHeldForOddLine : kMostHeldBytes)) release_held();
}

// False if the lines hold more games than are due. The lexer then finds the place.
bool Batch::answer_plain_lines(const FastPath& fast_path, int threads) {
  if (!fast_answers_) fast_answers_ = std::make_unique_for_overwrite<char[]>(answer_room(kSliceBytes));
  Source& source = lexer_.lend_source();
  for (uint64_t streak = 0;;) {
    const std::string_view text = source.buffered().substr(0, kSliceBytes);
    const Run run = fast_path(text, fast_answers_.get());
    if (run.games > *games_ - answered_) return false;
    out_.write({fast_answers_.get(), run.answer_bytes});
    source.skip(run.bytes);
    count(run);
    const bool stopped_by_line = text.find_first_of("\r\n", run.bytes) < text.size() - 1;
    if (stopped_by_line || !source.read_more()) return true;

    streak += run.bytes;
    if (threads == 1 || streak < kParallelBytes) continue;
    streak = 0;
    if (const auto rest = source.rest_of_file(); rest && rest->size >= kParallelBytes) {
      const Run split = answer_in_parallel(*rest, fast_path, *games_ - answered_, threads, out_);
      source.seek(rest->offset + split.bytes);
      count(split);
    }
  }
}

void Batch::count(const Run& run) {
  answered_ += run.games;
  lexer_.count_lines(run.lines);
  survey_.add_game_lines(run.games);
}

void Batch::release_held() {
  out_.write(held_);
  held_.clear();
  holding_ = Holding::no_longer;
}

// Reads to the end of the line, and one more if that can settle the blame. It is bounded, and errors end it.
void Batch::survey_ahead() {
  int words_left = 100'000;
  const auto finish_line = [&] {
    while (!at_line_start_ && words_left-- > 0) word();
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

void Batch::fail_with_place(Fault fault, const std::string& cause) {
  Blame blame{line_, games_ ? answered_ + 1 : 0, cause};
  if (fault == Fault::bad_input && !inside_word_) survey_ahead();
  if (auto better = fault == Fault::bad_input ? survey_.explain(blame, games_.value_or(0)) : std::nullopt) {
    blame = std::move(*better);
    held_.clear();
  }
  release_held();
  fail(fault, placed(blame));
}

std::string Batch::placed(const Blame& blame) const {
  const std::string game = blame.game != 0 ? concat(", game ", blame.game) : "";
  return concat(lexer_.name(), ": line ", blame.line, game, ": ", blame.cause);
}

}  // namespace fg
