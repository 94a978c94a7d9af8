// Wrong: the right method, but the loop that fills the table stops one short of the longest log.
#include <array>
#include <cstdio>

int main() {
  constexpr unsigned kLongest = 250;
  std::array<unsigned, kLongest + 1> value{};
  for (unsigned n = 2; n < kLongest; ++n) {
    unsigned options = 0;  // a set of values, which all prove to be small
    for (unsigned a = 1; a < n; ++a) options |= 1U << (value[a] ^ value[n - a]);
    for (unsigned a = 1; a < n - 1; ++a) options |= 1U << (value[a] ^ value[n - 1 - a]);
    for (; options % 2 != 0; options /= 2) ++value[n];
  }

  if (std::scanf("%*u") == EOF) return 1;
  for (unsigned count = 0; std::scanf("%u", &count) == 1;) {
    unsigned sum = 0;
    for (unsigned n = 0; count > 0 && std::scanf("%u", &n) == 1; --count) sum ^= value[n];
    std::puts(sum == 0 ? "Bob" : "Alice");
  }
}
