#include "runtime/input/positions.h"

#include "base/error.h"
#include "runtime/input/numbers.h"
#include "runtime/twofour/oracle.h"
#include "runtime/twofour/words.h"

namespace fg {
namespace {

// Longer runs are written as X^K.
constexpr uint64_t kMaxWrittenOut = 100;

void read_copies(Lexer& lexer, uint64_t max_copies,
                 const std::function<void(std::string_view, uint64_t)>& add) {
  while (const auto word = lexer.word()) {
    lexer.require_short_line();
    const size_t caret = word->find('^');
    const bool single = caret == std::string_view::npos;
    add(word->substr(0, caret),
        single ? 1 : parse_integer(word->substr(caret + 1), 0, max_copies, "the number of copies"));
  }
}

// Nothing unless it is a two with its owner, or with two owners who take turns.
std::optional<PileRun> marked_twos(std::string_view word, int64_t copies) {
  const size_t start = std::min(word.find_first_of("mo"), word.size());
  const std::string_view mark = word.substr(start);
  if (parse_digits(word.substr(0, start)) != 2 || (mark.size() != 1 && mark != "mo" && mark != "om")) {
    return std::nullopt;
  }
  return PileRun{.first_pile = mark[0] == 'm' ? Pile::mine : Pile::theirs,
                 .count = copies,
                 .alternates = mark.size() == 2};
}

void append_word(std::string& text, std::string_view word) { text += concat(text.empty() ? "" : " ", word); }

}  // namespace

TwoFourPosition read_twofour_position(Lexer& lexer, int64_t depth) {
  if (lexer.at_line_end()) fail(Fault::bad_input, "the position is empty");
  TwoFourPosition position(depth);
  bool any_plain = false;
  bool any_marked = false;
  read_copies(lexer, kMaxPiles, [&](std::string_view word, uint64_t count) {
    const auto copies = static_cast<int64_t>(count);
    const auto marked = marked_twos(word, copies);
    const Pile pile =
        marked ? marked->first_pile : pile_of(static_cast<int>(parse_integer(word, 0, kMaxBalls, "a pile")));
    const bool plain = !marked && balls(pile) == 2;
    any_marked |= marked.has_value();
    any_plain |= plain;
    if (any_marked && any_plain) {
      fail(Fault::bad_input, "plain and marked twos are mixed: write each as 2m or 2o");
    }
    if (copies > kMaxPiles - position.state().piles()) {
      fail(Fault::bad_input, "there are more than 10^15 piles");
    }
    if (plain) {
      position.deal_twos(copies);
    } else {
      position.add(marked.value_or(PileRun{pile, copies}));
    }
  });
  if (position.state().piles() == 0) fail(Fault::bad_input, "the position has no piles");
  require_balanced(position.state());
  return position;
}

void read_lengths(Lexer& lexer, Lengths lengths, size_t max_places,
                  const std::function<void(const Length&, uint64_t)>& add) {
  read_copies(lexer, kLongestHeap, [&](std::string_view word, uint64_t copies) {
    add(parse_length(word, lengths, max_places), copies);
  });
}

std::string position_text(const TwoFourPosition& position) {
  std::string text;
  for (const PileRun& run : position.runs()) {
    if (static_cast<uint64_t>(run.count) > kMaxWrittenOut) {
      const std::string_view second = pile_word(run.pile(run.first + 1));
      append_word(text,
                  concat(pile_word(run.first_pile), run.alternates ? second.substr(1) : "", '^', run.count));
      continue;
    }
    for (int64_t pile = run.first; pile < run.end(); ++pile) append_word(text, pile_word(run.pile(pile)));
  }
  return text;
}

std::string position_text(const HeapPosition& position) {
  std::string text;
  for (const auto& [length, first, count] : position.runs()) {
    if (count > kMaxWrittenOut) {
      append_word(text, concat(length.text(), '^', count));
      continue;
    }
    for (uint64_t copy = 0; copy < count; ++copy) append_word(text, length.text());
  }
  return text;
}

}  // namespace fg
