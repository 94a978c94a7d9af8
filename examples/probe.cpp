#include <foregone/foregone.hpp>
#include <iostream>

int main() try {
  const foregone::Table table("logging");
  std::cout << "a log of 10^18 has the value " << table.grundy(1'000'000'000'000'000'000) << '\n';
  if (const auto move = table.best_heap_move("3")) {
    std::cout << "cut 3 into " << move->pieces[0] << " and " << move->pieces[1] << '\n';
  }
} catch (const foregone::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
