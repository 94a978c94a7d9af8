#include "runtime/cli/play.h"

#include <utility>
#include <vector>

#include "base/error.h"

namespace fg {
namespace {

constexpr std::string_view kCommands = "Other commands: hint, undo, help, quit.\n";

class Match {
 public:
  Match(Position position, Output& out, Paint paint)
      : position_(std::move(position)), out_(out), paint_(paint) {}

  bool is_over() const { return position_.is_over(); }

  void start(bool you_start) {
    const Verdict verdict = yours(you_start);  // before any output, as the table may be too small
    out_.print(instructions(position_), kCommands, "With best play this is a ", verdict.text, " for you.\n");
    show(you_start);
    if (!you_start && !is_over()) reply();
  }

  void obey(std::span<const std::string> words) {
    if (words[0] == "hint") return hint();
    if (words[0] == "undo") return undo();
    if (words[0] == "help") return out_.print(instructions(position_), kCommands);
    if (!is_digit(words[0][0]))
      fail(Fault::bad_input, quote(words[0]), " is not a move or a command; try 'help'");
    make(position_.read_move(words));
  }

 private:
  Verdict yours(bool your_move) const {
    return your_move ? position_.verdict() : position_.verdict_for_opponent();
  }

  void show(bool your_move) {
    out_.print('\n', draw(position_, your_move, paint_));
    if (!is_over()) return;
    const Verdict result = yours(your_move);
    const Colour colour = result.outcome == Outcome::win    ? Colour::yours
                          : result.outcome == Outcome::loss ? Colour::theirs
                                                            : Colour::plain;
    out_.print(paint_(colour, concat("Game over: a ", result.text, " for you.")), '\n');
  }

  void hint() {
    const Move best = position_.best_move().value();
    out_.print("Hint: ", best.description, " (type '", best.text, "'), for a ", best.verdict.text, ".\n");
  }

  void undo() {
    if (earlier_.empty()) return out_.print("There is nothing to undo.\n");
    position_ = std::move(earlier_.back());
    earlier_.pop_back();
    show(true);
  }

  void make(const Move& move) {
    out_.print("You ", move.description, ".\n");
    if (const Outcome before = position_.verdict().outcome; move.verdict.outcome < before) {
      out_.print(paint_(Colour::theirs, concat("That threw away a ", outcome_word(before), ": it is now a ",
                                               move.verdict.text, " for you.")),
                 '\n');
    }
    earlier_.push_back(std::exchange(position_, position_.after(move)));
    if (is_over()) return show(false);
    reply();
  }

  void reply() {
    const Move best = position_.best_move().value();
    out_.print("I ", best.description, ".\n");
    position_ = position_.after(best);
    show(true);
  }

  Position position_;
  std::vector<Position> earlier_;  // at each of the player's turns
  Output& out_;
  Paint paint_;
};

// The words of the line; one more than any command has is enough to refuse it.
std::vector<std::string> read_command(Lexer& lexer) {
  constexpr size_t kMostWords = 4;
  std::vector<std::string> words;
  while (words.size() < kMostWords && !lexer.at_line_end()) words.emplace_back(*lexer.word());
  return words;
}

}  // namespace

void play(const Position& start, Source& commands, Output& out, const PlayOptions& options) {
  require_drawable(start);
  Match match(start, out, options.paint);
  match.start(options.you_start);
  Lexer lexer(commands);
  while (!match.is_over()) {
    out.print("Your move: ");
    try {
      const std::vector<std::string> words = read_command(lexer);
      if (!words.empty() && (words[0] == "quit" || words[0] == "q")) return;
      if (!words.empty()) match.obey(words);
    } catch (const Error& error) {
      if (!error.blames_query()) throw;
      out.print("Illegal move: ", error.what(), ".\n");
    }
    if (!match.is_over() && (lexer.saw_control_z() || !lexer.next_line()))
      return out.print("\nEnd of input.\n");
  }
}

}  // namespace fg
