// The Logging Game as a contestant would solve it: scanf, and a Grundy table in quadratic time.
#include <array>
#include <cstdio>

int main() {
  constexpr unsigned kLongest = 250;
  std::array<unsigned, kLongest + 1> grundy{};
  for (unsigned length = 2; length <= kLongest; ++length) {
    std::array<bool, 2 * kLongest> seen{};
    for (unsigned left = 1; left < length; ++left) {
      seen[grundy[left] ^ grundy[length - left]] = true;
      if (left + 1 < length) seen[grundy[left] ^ grundy[length - left - 1]] = true;
    }
    while (seen[grundy[length]]) ++grundy[length];
  }

  int games = 0;
  if (std::scanf("%d", &games) != 1) return 1;
  while (games-- > 0) {
    int logs = 0;
    unsigned total = 0;
    if (std::scanf("%d", &logs) != 1) return 1;
    while (logs-- > 0) {
      unsigned length = 0;
      if (std::scanf("%u", &length) != 1 || length > kLongest) return 1;
      total ^= grundy[length];
    }
    std::puts(total != 0 ? "Alice" : "Bob");
  }
}
