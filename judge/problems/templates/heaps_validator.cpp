// Exits with 42 if standard input keeps the problem's limits and exact layout, and otherwise with 43.
#include <cstdio>
#include <cstdlib>

namespace {

using Number = unsigned long long;

constexpr int kValid = 42, kInvalid = 43;
constexpr Number kMaxGames = 449, kMaxHeaps = 7, kMaxLength = 250;
constexpr Number kMaxTotal = 250;  // of the lengths in a game; 0 if there is no such limit

[[noreturn]] void reject(Number line, const char* cause, const char* what) {
  std::fprintf(stderr, "line %llu: %s %s\n", line, cause, what);
  std::exit(kInvalid);
}

// Every number here is positive, so none starts with a zero.
Number read_positive(Number line, const char* what, Number max, bool ends_line) {
  int c = std::getchar();
  if (c < '1' || c > '9') reject(line, "expected", what);
  Number value = 0;
  do {
    value = 10 * value + static_cast<Number>(c - '0');
    if (value > max) reject(line, "over the limit:", what);
    c = std::getchar();
  } while (c >= '0' && c <= '9');
  if (c != (ends_line ? '\n' : ' ')) reject(line, ends_line ? "no line feed after" : "no space after", what);
  return value;
}

}  // namespace

int main() {
  const Number last_line = 1 + read_positive(1, "the number of games", kMaxGames, true);
  for (Number line = 2; line <= last_line; ++line) {
    Number total = 0;
    for (Number left = read_positive(line, "the count of lengths", kMaxHeaps, false); left > 0; --left) {
      total += read_positive(line, "a length", kMaxLength, left == 1);
      if (kMaxTotal != 0 && total > kMaxTotal) reject(line, "over the limit:", "the total length");
    }
  }
  if (std::getchar() != EOF) reject(last_line + 1, "expected", "the end of the input");
  return kValid;
}
