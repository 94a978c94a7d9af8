#include <algorithm>

#include "base/error.h"
#include "runtime/games/twofour_words.h"
#include "runtime/input/numbers.h"
#include "runtime/input/positions.h"
#include "runtime/play/board.h"

namespace fg {
namespace {

using Piles = std::span<const TwoFourPosition::NumberedPile>;

std::string cell(std::string_view text) { return std::string(4 - text.size(), ' ').append(text); }

// Balls in columns, above the piles' numbers and owners.
std::string draw_shelf(Piles piles, Pile yours, Paint paint) {
  const auto colour = [yours](Pile pile) {
    return balls(pile) != 2 ? Colour::plain : pile == yours ? Colour::yours : Colour::theirs;
  };
  std::string text;
  const auto draw_row = [&](auto content) {
    for (const auto& [number, pile] : piles) text += content(number, pile);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  };
  for (int level = 4; level >= 1; --level) {
    draw_row(
        [&](int64_t, Pile pile) { return balls(pile) >= level ? paint(colour(pile), cell("o")) : cell(""); });
  }
  draw_row([&](int64_t number, Pile) { return paint(Colour::faint, cell(concat(number))); });
  draw_row([&](int64_t, Pile pile) {
    return balls(pile) == 2 ? paint(colour(pile), cell(pile == yours ? "you" : "me")) : cell("");
  });
  return text;
}

class TwoFourBoard : public Board {
 public:
  TwoFourBoard(const TwoFourOracle& oracle, TwoFourPosition position)
      : oracle_(oracle), position_(std::move(position)) {}

  std::string instructions() const override {
    return "Move a ball to a pile that has at least two fewer: type FROM TO, the two piles' numbers.\n"
           "A pile that you leave at two is yours. Whoever owns more piles at the end wins.\n";
  }

  std::string draw(bool your_move, Paint paint) const override {
    constexpr size_t kShelf = 19;  // piles in 80 columns
    const Pile yours = your_move ? Pile::mine : Pile::theirs;
    std::string text;
    for (Piles rest = position_.piles(); !rest.empty(); rest = rest.subspan(std::min(kShelf, rest.size()))) {
      text += draw_shelf(rest.first(std::min(kShelf, rest.size())), yours, paint);
    }
    State state = position_.state();
    return concat(text, "You own ", state[yours], ", I own ", state.twos() - state[yours], ".\n");
  }

  bool is_over() const override { return position_.state().deficit() == 0; }
  int64_t value() const override { return oracle_.margin(position_.state()); }
  std::string describe_value(int64_t value) const override { return describe_margin(value); }

  Turn play(std::span<const std::string> words) const override {
    if (words.size() != 2) fail(Fault::bad_input, "a move is two pile numbers, FROM TO");
    const Piles piles = position_.piles();
    const auto& from = piles[parse_whole(words[0], 1, piles.size(), "a pile's number") - 1];
    const auto& to = piles[parse_whole(words[1], 1, piles.size(), "a pile's number") - 1];
    if (!allows(balls(from.pile), balls(to.pile))) {
      fail(Fault::bad_input, "pile ", from.number, " has ", balls(from.pile), " and pile ", to.number,
           " has ", balls(to.pile), ", but a ball must go to a pile with at least two fewer");
    }
    return turn({from.number, to.number});
  }

  Turn play_best() const override { return turn(position_.locate(oracle_.moves(position_.state())[0].move)); }

 private:
  Turn turn(PileMove move) const {
    auto next = std::make_unique<TwoFourBoard>(oracle_, position_);
    next->position_.play(move);
    return {std::move(next), concat("move a ball from pile ", move.from, " to pile ", move.to),
            concat(move.from, ' ', move.to)};
  }

  const TwoFourOracle& oracle_;
  TwoFourPosition position_;
};

}  // namespace

std::unique_ptr<const Board> read_board(const TwoFourOracle& oracle, Lexer& lexer) {
  TwoFourPosition position = read_twofour_position(lexer, kMostOnBoard);
  if (position.state().piles() > kMostOnBoard) {
    fail(Fault::bad_input, "play draws at most ", kMostOnBoard, " piles; analyze takes more");
  }
  return std::make_unique<TwoFourBoard>(oracle, std::move(position));
}

std::string random_position(const TwoFourOracle& oracle, std::mt19937& random) {
  const int64_t count =
      std::clamp<int64_t>(oracle.most_piles(), 2, 7 + 2 * static_cast<int64_t>(random() % 2));
  std::vector<State> openings;
  for_each_opening(count, [&](const State& opening) {
    if (2 * opening.deficit() >= count) openings.push_back(opening);
  });
  std::string piles = pile_digits(openings[random() % openings.size()]);
  std::shuffle(piles.begin(), piles.end(), random);
  std::string position;
  for (const char pile : piles) position += {pile, ' '};
  return position;
}

}  // namespace fg
