// The games played out as their statements put them. Nothing here uses the product's code.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace literal {

struct Pile {
  int balls;
  int owner;  // +1 the player to move, -1 the other, 0 nobody

  auto operator<=>(const Pile&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

using Piles = std::vector<Pile>;

/// The piles after a move, as the next player sees them; nothing if it is illegal.
std::optional<Piles> play(Piles piles, size_t from, size_t to);

/// Searches every move between every two piles.
class TwoFour {
 public:
  int margin(Piles piles);

 private:
  std::map<Piles, int> known_;
};

/// Every position of so many piles, up to their order, with every ownership of the twos.
std::vector<Piles> positions(int count);

/// As `analyze` reads it.
std::string text(const Piles& piles);

// A code is like "0.77", "grundy", or "subtract:1,3,4" with no ranges.

/// What each move leaves of the heap: the smaller part and the larger, with 0 for none.
std::vector<std::pair<size_t, size_t>> heap_moves(const std::string& code, size_t heap);

/// The Grundy values of heaps 0 to `last` by their definition.
std::vector<unsigned> grundy_values(const std::string& code, size_t last);

/// A decimal as a count of 10^-37, with no leading zeros; and the sum of two such counts.
std::string units(const std::string& decimal);
std::string add(std::string left, std::string right);

}  // namespace literal
