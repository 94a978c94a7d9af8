#include "runtime/play/play.h"

#include <utility>
#include <vector>

#include "base/error.h"

namespace fg {
namespace {

constexpr std::string_view kCommands = "Other commands: hint, undo, help, quit.\n";

class Match {
 public:
  Match(std::unique_ptr<const Board> board, Output& out, Paint paint)
      : board_(std::move(board)), out_(out), paint_(paint) {}

  bool is_over() const { return board_->is_over(); }

  void start(bool you_start) {
    const int64_t value = board_->value();  // before any output, as the table may be too small
    out_.print(board_->instructions(), kCommands, "With best play this is a ",
               board_->describe_value(you_start ? value : -value), " for you.\n");
    show(you_start);
    if (!you_start && !is_over()) reply();
  }

  void obey(std::span<const std::string> words) {
    if (words[0] == "hint") return hint();
    if (words[0] == "undo") return undo();
    if (words[0] == "help") return out_.print(board_->instructions(), kCommands);
    if (!is_digit(words[0][0])) {
      fail(Fault::bad_input, quote(words[0]), " is not a move or a command; try 'help'");
    }
    move(words);
  }

 private:
  void show(bool your_move) {
    out_.print('\n', board_->draw(your_move, paint_));
    if (!is_over()) return;
    const int64_t result = your_move ? board_->value() : -board_->value();
    const std::string text = concat("Game over: a ", board_->describe_value(result), " for you.");
    out_.print(paint_(result > 0 ? Colour::yours : result < 0 ? Colour::theirs : Colour::plain, text), '\n');
  }

  void hint() {
    const Board::Turn best = board_->play_best();
    out_.print("Hint: ", best.description, " (type '", best.command, "'), for a ",
               board_->describe_value(board_->value()), ".\n");
  }

  void undo() {
    if (earlier_.empty()) return out_.print("There is nothing to undo.\n");
    board_ = std::move(earlier_.back());
    earlier_.pop_back();
    show(true);
  }

  void move(std::span<const std::string> words) {
    Board::Turn turn = board_->play(words);
    const int64_t before = board_->value();
    const int64_t after = -turn.board->value();
    out_.print("You ", turn.description, ".\n");
    if ((before > 0 && after <= 0) || (before == 0 && after < 0)) {
      out_.print(paint_(Colour::theirs, concat("That threw away a ", before > 0 ? "win" : "tie",
                                               ": it is now a ", board_->describe_value(after), " for you.")),
                 '\n');
    }
    earlier_.push_back(std::exchange(board_, std::move(turn.board)));
    is_over() ? show(false) : reply();
  }

  void reply() {
    Board::Turn turn = board_->play_best();
    out_.print("I ", turn.description, ".\n");
    board_ = std::move(turn.board);
    show(true);
  }

  std::unique_ptr<const Board> board_;
  std::vector<std::unique_ptr<const Board>> earlier_;  // at each of the player's turns
  Output& out_;
  Paint paint_;
};

// The words of the line; one more than any command has is enough to refuse it.
std::vector<std::string> read_command(Lexer& lexer) {
  std::vector<std::string> words;
  while (words.size() < 4 && !lexer.at_line_end()) words.emplace_back(*lexer.word());
  return words;
}

}  // namespace

void play(std::unique_ptr<const Board> board, bool you_start, Source& commands, Output& out, Paint paint) {
  Match match(std::move(board), out, paint);
  match.start(you_start);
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
    if (!match.is_over() && (lexer.saw_control_z() || !lexer.next_line())) {
      return out.print("\nEnd of input.\n");
    }
  }
}

}  // namespace fg
