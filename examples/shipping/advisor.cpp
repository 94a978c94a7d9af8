#include <foregone/foregone.hpp>
#include <iostream>

#include "officers.h"
#include "squares.h"

int main() {
  using foregone::Table;
  const Table by_name = Table::open_any(std::as_bytes(std::span(officers, officers_size)));
  const Table by_rules = Table::open_any(std::as_bytes(std::span(squares, squares_size)));
  std::cout << "a heap of 1000 has the value " << by_name.grundy(1000) << " in Officers, and "
            << by_rules.value({1000}) << " when squares are taken\n";
}
