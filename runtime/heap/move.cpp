#include "runtime/heap/move.h"

#include "base/error.h"
#include "tables/game.h"
#include "tables/heap/octal.h"
#include "tables/heap/subtraction.h"

namespace fg {
namespace {

HeapMove cut_leaving(uint64_t log, const Length& length, std::span<const Length> pieces) {
  const Length one(1);
  if (pieces.empty()) fail(Fault::bad_input, "a cut is a log's number and one piece's length");
  if (length < Length(2)) fail(Fault::bad_input, "log ", log, " is shorter than 2, so it has no cut");
  if (pieces[0] < one || pieces[0] > length - one) {
    fail(Fault::bad_input, "each piece must be at least 1 long, so cut between 1 and ",
         (length - one).text());
  }
  if (pieces.size() == 2 && pieces[1] != length - pieces[0]) {
    fail(Fault::bad_input, "the pieces must add up to ", length.text());
  }
  return {.heap = log, .length = length, .take = 0, .first_piece = pieces[0]};
}

}  // namespace

std::vector<Length> HeapMove::pieces() const {
  std::vector<Length> pieces = {first_piece, length - Length(take) - first_piece};
  std::erase(pieces, Length(0));
  return pieces;
}

std::vector<std::string> HeapMove::piece_texts() const {
  std::vector<std::string> texts;
  for (const Length& piece : pieces()) texts.push_back(piece.text());
  return texts;
}

std::string HeapMove::text() const {
  std::string text = concat(heap);
  for (const std::string& piece : piece_texts()) text += ' ' + piece;
  return text;
}

HeapOption HeapMove::option() const {
  const uint64_t first = first_piece.integer_part();
  const uint64_t second = (length - Length(take) - first_piece).integer_part();
  return {length.integer_part() - first - second, std::min(first, second), std::max(first, second)};
}

HeapMove move_for(Lengths lengths, uint64_t heap, const Length& length, const HeapOption& option) {
  if (lengths == Lengths::real) return {heap, length, 0, first_piece(length, option.smaller, option.larger)};
  return {heap, length, option.take, Length(option.smaller != 0 ? option.smaller : option.larger)};
}

HeapMove move_leaving(const HeapRules& rules, Lengths lengths, uint64_t heap, const Length& length,
                      std::vector<Length> pieces) {
  if (lengths == Lengths::integer) std::erase(pieces, Length(0));
  if (pieces.size() > 2) fail(Fault::bad_input, "a move leaves at most two pieces");
  if (lengths == Lengths::real) return cut_leaving(heap, length, pieces);

  uint64_t left = 0;
  for (const Length& piece : pieces) left += piece.integer_part();
  if (left > length.integer_part()) fail(Fault::bad_input, "heap ", heap, " has only ", length.text());
  const HeapMove move{heap, length, length.integer_part() - left, pieces.empty() ? Length(0) : pieces[0]};
  if (!rules.allows(length.integer_part(), move.option())) {
    fail(Fault::bad_input, "that takes ", move.take, " and leaves ", counted(pieces.size(), "heap"), ". ",
         describe(rules));
  }
  return move;
}

std::string describe(const HeapMove& move, Lengths lengths) {
  const std::string heap = concat(move.heap, " (", move.length.text(), ')');
  const std::string pieces = joined(move.piece_texts(), " and ");
  if (lengths == Lengths::real) return concat("cut log ", heap, " into ", pieces);
  if (move.take == 0) return concat("split heap ", heap, " into ", pieces);
  return concat("take ", move.take, " from heap ", heap, ", leaving ", pieces.empty() ? "nothing" : pieces);
}

std::optional<std::string> describe_subtraction(const HeapRules& rules) {
  const auto code = spell_subtraction(rules);
  if (!code) return std::nullopt;
  const std::string shown = abbreviated(*code);
  std::vector<std::string> items;
  for (const std::string_view item : split(std::string_view(shown).substr(shown.find(':') + 1), ",")) {
    items.push_back(item == "..." ? "another number of the set" : joined(split(item, "-"), " to "));
  }
  return "You may take " + in_prose(items, " or ");
}

std::string describe(const HeapRules& rules) {
  if (rules.unequal_parts) return "You may split a heap into two unequal parts";
  if (rules.max_take() > kMaxOctalPlaces) return describe_subtraction(rules).value();
  std::string text;
  for (const Take take : rules.takes) {
    std::string leaves;
    for (const unsigned heaps : {0U, 1U, 2U}) {
      if (take.may_leave(heaps)) leaves += concat(leaves.empty() ? "" : " or ", heaps);
    }
    text += concat(text.empty() ? "You may " : "; ", "take ", take.counters, " and leave ", leaves, " heaps");
  }
  return text.empty() ? "This game has no moves" : text;
}

}  // namespace fg
