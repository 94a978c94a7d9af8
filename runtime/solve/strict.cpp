// A validator for problem setters. It tolerates nothing, so it reads bytes and has no use for the lexer.
#include "base/error.h"
#include "runtime/input/numbers.h"
#include "runtime/solve/fast_path.h"
#include "runtime/solve/solve.h"
#include "tables/contest.h"

namespace fg {
namespace {

std::string describe_byte(int c) {
  switch (c) {
    case Source::kEnd: return "the end of the input";
    case ' ': return "a space";
    case '\t': return "a tab";
    case '\n': return "a line feed (LF)";
    case '\r': return "a carriage return (CR)";
    default: return quote(std::string(1, static_cast<char>(c)));
  }
}

class StrictReader {
 public:
  explicit StrictReader(Source& source) : source_(source) {}

  // Runs `read`, and adds the place to an error in the input.
  template <class Read>
  void run(Read read) {
    try {
      if (source_.starts_with("\ufeff") || source_.starts_with("\xff\xfe") ||
          source_.starts_with("\xfe\xff")) {
        fail(Fault::bad_input, "the input starts with a byte order mark");
      }
      read();
      if (source_.peek() != Source::kEnd) unexpected("the end of the input after the last game");
    } catch (const Error& error) {
      if (!error.blames_query()) throw;
      fail(error.fault(), source_.name(), ": line ", line_, line_ > 1 ? concat(", game ", line_ - 1) : "",
           ", column ", column_, ": ", error.what());
    }
  }

  uint64_t number(uint64_t least, uint64_t most, std::string_view what) {
    const std::string digits = source_.peek_digits(kLongestWord);
    if (digits.empty()) unexpected(what);
    if (digits.size() > 1 && digits[0] == '0') fail(Fault::bad_input, quote(digits), " has a leading zero");
    const uint64_t value = parse_whole(digits, least, most, what);
    source_.skip(digits.size());
    column_ += digits.size();
    return value;
  }

  void space() {
    if (source_.peek() != ' ') unexpected("a space and another number");
    source_.skip(1);
    ++column_;
  }

  void newline() {
    if (source_.peek() != '\n') unexpected("a newline (LF)");
    source_.skip(1);
    ++line_;
    column_ = 1;
  }

 private:
  [[noreturn]] void unexpected(std::string_view wanted) {
    fail(Fault::bad_input, "expected ", wanted, ", but found ", describe_byte(source_.peek()));
  }

  Source& source_;
  uint64_t line_ = 1, column_ = 1;
};

}  // namespace

void solve_strictly(const TwoFourOracle& oracle, Source& source, Output& out) {
  StrictReader in(source);
  in.run([&] {
    const uint64_t piles = in.number(contest::kFewestPiles, contest::kMostPiles, "the number of piles");
    in.space();
    const uint64_t games = in.number(1, contest::kMostTwoFourGames, "the number of games");
    in.newline();
    for (uint64_t game = 0; game < games; ++game) {
      State state;
      for (uint64_t pile = 0; pile < piles; ++pile) {
        if (pile > 0) in.space();
        ++state[pile_of(static_cast<int>(in.number(0, 4, "a pile")))];
      }
      require_balanced(state);
      const int64_t margin = oracle.margin(as_opening(state));
      in.newline();
      out.print(twofour_answer(margin));
    }
  });
}

void solve_strictly(const HeapOracle& oracle, Source& source, Output& out) {
  StrictReader in(source);
  in.run([&] {
    const uint64_t games = in.number(1, contest::kMostLoggingGames, "the number of games");
    in.newline();
    for (uint64_t game = 0; game < games; ++game) {
      uint64_t total_length = 0;
      Grundy total = 0;
      for (uint64_t left = in.number(1, contest::kMostLogs, "the count of lengths"); left > 0; --left) {
        in.space();
        const uint64_t length = in.number(1, contest::kMostTotalLength, "a length");
        total_length += length;
        if (total_length > contest::kMostTotalLength) {
          fail(Fault::bad_input, "the total length reaches ", total_length, ", over the limit of ",
               contest::kMostTotalLength);
        }
        total ^= oracle.grundy(length);
      }
      in.newline();
      out.print(heap_answer(total));
    }
  });
}

}  // namespace fg
