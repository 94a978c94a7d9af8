#include "runtime/input/positions.h"

#include "base/error.h"
#include "runtime/input/numbers.h"
#include "runtime/twofour/oracle.h"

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

void read_lengths(Lexer& lexer, Lengths lengths, auto& heaps) {
  read_copies(lexer, kLongestHeap, [&](std::string_view word, uint64_t copies) {
    heaps.add(parse_length(word, lengths), copies);
  });
}

// Nothing unless it is a two with its owner.
std::optional<Pile> marked_two(std::string_view word) {
  const size_t mark = std::min(word.find_first_of("mo"), word.size());
  if (parse_digits(word.substr(0, mark)) != 2) return std::nullopt;
  if (word.substr(mark) == "m") return Pile::mine;
  if (word.substr(mark) == "o") return Pile::theirs;
  return std::nullopt;
}

}  // namespace

TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth) {
  TwoFourPosition position(depth);
  bool any_plain = false;
  bool any_marked = false;
  read_copies(lexer, kMostPiles, [&](std::string_view word, uint64_t count) {
    const auto copies = static_cast<int64_t>(count);
    const auto marked = marked_two(word);
    const Pile pile =
        marked ? *marked : pile_of(static_cast<int>(parse_whole(word, 0, kMostBalls, "a pile")));
    const bool plain = !marked && balls(pile) == 2;
    any_marked |= marked.has_value();
    any_plain |= plain;
    if (any_marked && any_plain) {
      fail(Fault::bad_input, "plain and marked twos are mixed: write each as 2m or 2o");
    }
    if (copies > kMostPiles - position.state().piles()) {
      fail(Fault::bad_input, "there are more than 10^15 piles");
    }
    if (plain) {
      position.deal_twos(copies);
    } else {
      position.add({pile, copies});
    }
  });
  if (position.state().piles() == 0) fail(Fault::bad_input, "the position has no piles");
  require_balanced(position.state());
  return position;
}

HeapPosition read_heap_position(Lexer& lexer, Lengths lengths) {
  HeapPosition position;
  read_lengths(lexer, lengths, position);
  return position;
}

std::vector<Heaps> read_distinct_heaps(Lexer& lexer, Lengths lengths) {
  HeapTally tally;
  read_lengths(lexer, lengths, tally);
  return tally.take();
}

}  // namespace fg
