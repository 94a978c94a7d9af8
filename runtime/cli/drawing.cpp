#include "runtime/cli/drawing.h"

#include "base/error.h"
#include "base/overloaded.h"

namespace fg {
namespace {

constexpr uint64_t kMaxOnBoard = 1000;
constexpr size_t kCellWidth = 4;
constexpr int64_t kPilesPerBand = 79 / kCellWidth;

std::string cell(std::string_view text) {
  return std::string(kCellWidth - std::min(kCellWidth, text.size()), ' ').append(text);
}

// As many piles as fit across the screen: balls in columns, above the piles' numbers and owners.
std::string draw_band(const TwoFourPosition& position, int64_t first, Pile yours, Paint paint) {
  const auto colour = [yours](Pile pile) {
    return balls(pile) != 2 ? Colour::plain : pile == yours ? Colour::yours : Colour::theirs;
  };
  const int64_t last = std::min(first + kPilesPerBand - 1, position.state().piles());
  std::string text;
  const auto draw_row = [&](const std::function<std::string(int64_t, Pile)>& content) {
    for (int64_t number = first; number <= last; ++number) text += content(number, position.pile(number));
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  for (int level = kMaxBalls; level >= 1; --level) {
    draw_row(
        [&](int64_t, Pile pile) { return balls(pile) >= level ? paint(colour(pile), cell("o")) : cell(""); });
  }
  draw_row([&](int64_t number, Pile) { return paint(Colour::faint, cell(concat(number))); });
  draw_row([&](int64_t, Pile pile) {
    return balls(pile) == 2 ? paint(colour(pile), cell(pile == yours ? "you" : "me")) : cell("");
  });
  return text;
}

std::string draw_piles(const TwoFourPosition& position, Pile yours, Paint paint) {
  State state = position.state();
  std::string text;
  for (int64_t first = 1; first <= state.piles(); first += kPilesPerBand) {
    text += draw_band(position, first, yours, paint);
  }
  return concat(text, "You own ", state[yours], ", I own ", state.twos() - state[yours], ".\n");
}

std::string draw_heaps(const HeapPosition& position, Lengths lengths, Paint paint) {
  constexpr uint64_t kMaxBarWidth = 50;
  uint64_t scale = 1;
  for (const Heaps& run : position.runs()) {
    scale = std::max(scale, (run.length.integer_part() + kMaxBarWidth - 1) / kMaxBarWidth);
  }
  std::string text;
  for (uint64_t heap = 1; heap <= position.size(); ++heap) {
    const Length& length = position.length(heap);
    const std::string bar((length.integer_part() + scale - 1) / scale, lengths == Lengths::real ? '=' : 'o');
    text += concat(paint(Colour::faint, cell(concat(heap))), "  ", paint(Colour::plain, bar), ' ',
                   length.text(), '\n');
  }
  return text;
}

}  // namespace

void require_drawable(const Position& position) {
  if (position.size() <= kMaxOnBoard) return;
  const char* nouns = match(
      position.board(), [](const TwoFourBoard&) { return "piles"; },
      [](const HeapBoard&) { return "lengths"; });
  fail(Fault::bad_input, "play draws at most ", kMaxOnBoard, ' ', nouns, "; analyze takes more");
}

std::string draw(const Position& position, bool your_move, Paint paint) {
  return match(
      position.board(),
      [=](const TwoFourBoard& board) {
        return draw_piles(board.piles, your_move ? Pile::mine : Pile::theirs, paint);
      },
      [=](const HeapBoard& board) { return draw_heaps(board.heaps, board.oracle->lengths(), paint); });
}

std::string instructions(const Position& position) {
  return match(
      position.board(),
      [](const TwoFourBoard&) -> std::string {
        return "Move a ball to a pile that has at least two fewer: type FROM TO, the two piles' numbers.\n"
               "A pile that you leave at two is yours. Whoever owns more piles at the end wins.\n";
      },
      [](const HeapBoard& board) -> std::string {
        if (board.oracle->lengths() == Lengths::real) {
          return "Cut a log into two pieces, each at least 1 long: "
                 "type the log's number and one piece's length,\n"
                 "as in '1 1.5'. Whoever cannot cut loses.\n";
        }
        return concat("Type a heap's number and the heaps that your move leaves of it: none, one or two.\n",
                      describe(board.oracle->rules()), ". Whoever cannot move loses.\n");
      });
}

}  // namespace fg
