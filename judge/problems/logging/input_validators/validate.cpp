// Exits with 42 if standard input keeps the Logging Game's limits and exact layout, and otherwise with 43.
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int kValid = 42, kInvalid = 43;
constexpr int kMaxGames = 449, kMaxLogs = 7, kMaxTotal = 250;

[[noreturn]] void reject(int line, const char* cause, const char* what) {
  std::fprintf(stderr, "line %d: %s %s\n", line, cause, what);
  std::exit(kInvalid);
}

// Every number here is positive, so none starts with a zero.
int read_positive(int line, const char* what, int most, bool ends_line) {
  int c = std::getchar();
  if (c < '1' || c > '9') reject(line, "expected", what);
  int value = 0;
  do {
    value = 10 * value + (c - '0');
    if (value > most) reject(line, "over the limit:", what);
    c = std::getchar();
  } while (c >= '0' && c <= '9');
  if (c != (ends_line ? '\n' : ' ')) reject(line, ends_line ? "no line feed after" : "no space after", what);
  return value;
}

}  // namespace

int main() {
  const int last_line = 1 + read_positive(1, "the number of games", kMaxGames, true);
  for (int line = 2; line <= last_line; ++line) {
    int room = kMaxTotal;
    for (int logs = read_positive(line, "the number of logs", kMaxLogs, false); logs > 0; --logs) {
      room -= read_positive(line, "a length", room, logs == 1);
    }
  }
  if (std::getchar() != EOF) reject(last_line + 1, "expected", "the end of the input");
  return kValid;
}
