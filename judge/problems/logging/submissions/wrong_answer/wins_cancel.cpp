// Wrong: it knows only whether a log is won or lost, and takes any two won logs to cancel. That needs equal
// Grundy values.
#include <bitset>
#include <cstdio>

int main() {
  std::bitset<251> won;
  for (size_t log = 2; log < won.size(); ++log) {
    for (size_t left = 1; left < log; ++left) {
      const size_t right = log - left;
      if (won[left] == won[right] || (right > 1 && won[left] == won[right - 1])) won[log] = true;
    }
  }

  size_t games = 0;
  size_t logs = 0;
  if (std::scanf("%zu", &games) != 1) return 1;
  while (games-- > 0 && std::scanf("%zu", &logs) == 1) {
    bool alice = false;
    for (size_t log = 0; logs-- > 0 && std::scanf("%zu", &log) == 1;) alice = alice != won[log];
    std::puts(alice ? "Alice" : "Bob");
  }
}
