#include <algorithm>

#include "base/error.h"
#include "runtime/input/numbers.h"
#include "runtime/input/positions.h"
#include "runtime/play/board.h"

namespace fg {
namespace {

class HeapBoard : public Board {
 public:
  HeapBoard(const HeapOracle& oracle, std::vector<Length> heaps)
      : oracle_(oracle), heaps_(std::move(heaps)) {}

  std::string instructions() const override {
    if (oracle_.has_real_lengths()) {
      return "Cut a log into two pieces, each at least 1 long: "
             "type the log's number and one piece's length,\n"
             "as in '1 1.5'. Whoever cannot cut loses.\n";
    }
    return concat("Type a heap's number and the heaps that your move leaves of it: none, one or two.\n",
                  rules_text(), ". Whoever cannot move loses.\n");
  }

  std::string draw(bool /*your_move*/, Paint paint) const override {
    constexpr uint64_t kWidest = 50;
    uint64_t longest = 0;
    for (const Length& heap : heaps_) longest = std::max(longest, heap.whole());
    const uint64_t scale = std::max<uint64_t>(1, (longest + kWidest - 1) / kWidest);
    std::string text;
    for (size_t i = 0; i < heaps_.size(); ++i) {
      const std::string number = concat("   ", i + 1);
      const std::string bar((heaps_[i].whole() + scale - 1) / scale, oracle_.has_real_lengths() ? '=' : 'o');
      text += concat(paint(Colour::faint, number.substr(number.size() - 4)), "  ", paint(Colour::plain, bar),
                     ' ', heaps_[i].text(), '\n');
    }
    return text;
  }

  bool is_over() const override { return !oracle_.best_move(position()); }
  int64_t value() const override { return oracle_.grundy(position()) != 0 ? 1 : -1; }
  std::string describe_value(int64_t value) const override { return value > 0 ? "win" : "loss"; }

  Turn play(std::span<const std::string> words) const override {
    const uint64_t heap = parse_whole(words[0], 1, heaps_.size(), concat("a ", oracle_.noun(), "'s number"));
    HeapMove move{heap, heaps_[heap - 1], 0, {}};
    for (const std::string& word : words.subspan(1)) {
      const Length piece = parse_length(word, oracle_.has_real_lengths());
      if (oracle_.has_real_lengths() || piece != Length(0)) move.pieces.push_back(piece);
    }
    if (move.pieces.size() > 2) fail(Fault::bad_input, "a move leaves at most two pieces");
    oracle_.has_real_lengths() ? complete_cut(move) : complete_take(move);
    return turn(move);
  }

  Turn play_best() const override { return turn(oracle_.best_move(position()).value()); }

 private:
  HeapPosition position() const {
    HeapPosition position;
    for (const Length& heap : heaps_) position.add(heap, 1);
    return position;
  }

  std::string rules_text() const {
    std::string text;
    for (uint64_t take = 0; take <= oracle_.rules().most_taken(); ++take) {
      std::string leaves;
      for (const unsigned heaps : {0U, 1U, 2U}) {
        if (oracle_.rules().may_leave(take, heaps)) leaves += concat(leaves.empty() ? "" : " or ", heaps);
      }
      if (!leaves.empty()) {
        text += concat(text.empty() ? "You may " : "; ", "take ", take, " and leave ", leaves, " heaps");
      }
    }
    return text.empty() ? "This game has no moves" : text;
  }

  static void complete_cut(HeapMove& move) {
    const Length one(1);
    if (move.pieces.empty()) fail(Fault::bad_input, "a cut is a log's number and one piece's length");
    if (move.length < Length(2)) {
      fail(Fault::bad_input, "log ", move.heap, " is shorter than 2, so it has no cut");
    }
    if (move.pieces[0] < one || move.pieces[0] > move.length - one) {
      fail(Fault::bad_input, "each piece must be at least 1 long, so cut between 1 and ",
           (move.length - one).text());
    }
    const Length rest = move.length - move.pieces[0];
    if (move.pieces.size() == 2 && move.pieces[1] != rest) {
      fail(Fault::bad_input, "the pieces must add up to ", move.length.text());
    }
    move.pieces = {move.pieces[0], rest};
  }

  void complete_take(HeapMove& move) const {
    uint64_t left = 0;
    for (const Length& piece : move.pieces) left += piece.whole();
    if (left > move.length.whole()) {
      fail(Fault::bad_input, "heap ", move.heap, " has only ", move.length.text());
    }
    move.take = move.length.whole() - left;
    if (!oracle_.rules().may_leave(move.take, static_cast<unsigned>(move.pieces.size()))) {
      fail(Fault::bad_input, "that takes ", move.take, " and leaves ", counted(move.pieces.size(), "heap"),
           ". ", rules_text());
    }
  }

  Turn turn(const HeapMove& move) const {
    std::vector<Length> heaps = heaps_;
    heaps.insert(heaps.erase(heaps.begin() + static_cast<ptrdiff_t>(move.heap - 1)), move.pieces.begin(),
                 move.pieces.end());
    std::string command = concat(move.heap);
    for (const Length& piece : move.pieces) command += ' ' + piece.text();
    return {std::make_unique<HeapBoard>(oracle_, std::move(heaps)),
            describe(move, oracle_.has_real_lengths()), command};
  }

  const HeapOracle& oracle_;
  std::vector<Length> heaps_;
};

}  // namespace

std::unique_ptr<const Board> read_board(const HeapOracle& oracle, Lexer& lexer) {
  std::vector<Length> heaps;
  read_lengths(lexer, oracle.has_real_lengths(), [&heaps](const Length& length, uint64_t copies) {
    if (copies > kMostOnBoard - heaps.size()) {
      fail(Fault::bad_input, "play draws at most ", kMostOnBoard, " lengths; analyze takes more");
    }
    heaps.insert(heaps.end(), copies, length);
  });
  return std::make_unique<HeapBoard>(oracle, std::move(heaps));
}

std::string random_position(const HeapOracle& oracle, std::mt19937& random) {
  std::string position;
  for (int heap = 0; heap < 3; ++heap) {
    const uint64_t length = oracle.rules().most_taken() + 2 + random() % 10;
    position += concat(std::min(length, oracle.longest_heap()), ' ');
  }
  return position;
}

}  // namespace fg
