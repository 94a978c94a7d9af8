// Only the whole part of a length matters. A log of whole part n can be cut into any two whole parts, from 1
// up, that add up to n or to n - 1. The logs are independent games, so Bob wins exactly if their Grundy
// values xor to zero.
#include <iostream>
#include <set>
#include <vector>

int main() {
  constexpr size_t kLongest = 250;
  std::vector<int> grundy(kLongest + 1);
  for (size_t length = 2; length <= kLongest; ++length) {
    std::set<int> reached;
    for (const size_t sum : {length, length - 1}) {
      for (size_t piece = 1; piece <= sum / 2; ++piece) reached.insert(grundy[piece] ^ grundy[sum - piece]);
    }
    while (reached.count(grundy[length]) != 0) ++grundy[length];
  }

  int games = 0;
  for (std::cin >> games; games > 0; --games) {
    int logs = 0;
    int total = 0;
    size_t length = 0;
    for (std::cin >> logs; logs > 0 && std::cin >> length; --logs) total ^= grundy[length];
    std::cout << (total != 0 ? "Alice\n" : "Bob\n");
  }
}
