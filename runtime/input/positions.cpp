#include "runtime/input/positions.h"

#include "base/error.h"
#include "runtime/games/twofour_oracle.h"
#include "runtime/input/numbers.h"

namespace fg {
namespace {

template <class Add>
void read_copies(Lexer& lexer, uint64_t most_copies, Add add) {
  if (lexer.at_line_end()) fail(Fault::bad_input, "the position is empty");
  while (const auto word = lexer.word()) {
    lexer.require_short_line();
    const size_t caret = word->find('^');
    const bool single = caret == std::string_view::npos;
    add(word->substr(0, caret),
        single ? 1 : parse_whole(word->substr(caret + 1), 0, most_copies, "the number of copies"));
  }
}

}  // namespace

TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth) {
  TwoFourPosition position(depth);
  bool any_plain = false;
  bool any_marked = false;
  read_copies(lexer, kMostPiles, [&](std::string_view word, uint64_t count) {
    const auto copies = static_cast<int64_t>(count);
    const bool marked =
        (word.ends_with('m') || word.ends_with('o')) && parse_digits(word.substr(0, word.size() - 1)) == 2;
    const Pile pile = !marked               ? pile_of(static_cast<int>(parse_balls(word)))
                      : word.ends_with('m') ? Pile::mine
                                            : Pile::theirs;
    const bool plain = !marked && balls(pile) == 2;
    any_marked |= marked;
    any_plain |= plain;
    if (any_marked && any_plain) {
      fail(Fault::bad_input, "plain and marked twos are mixed: write each as 2m or 2o");
    }
    if (copies > kMostPiles - position.state().piles()) {
      fail(Fault::bad_input, "there are more than 10^15 piles");
    }
    plain ? position.deal_twos(copies) : position.add(pile, copies);
  });
  if (position.state().piles() == 0) fail(Fault::bad_input, "the position has no piles");
  require_balanced(position.state());
  return position;
}

void read_lengths(Lexer& lexer, bool real_lengths, const std::function<void(const Length&, uint64_t)>& add) {
  read_copies(lexer, kLongestHeap,
              [&](std::string_view word, uint64_t copies) { add(parse_length(word, real_lengths), copies); });
}

HeapPosition read_heap_position(Lexer& lexer, bool real_lengths) {
  HeapPosition position;
  read_lengths(lexer, real_lengths,
               [&](const Length& length, uint64_t copies) { position.add(length, copies); });
  return position;
}

}  // namespace fg
