#include "tests/support/literal_games.h"

#include <algorithm>
#include <sstream>

namespace literal {
namespace {

void extend(Piles& piles, size_t count, int balls, std::vector<Piles>& all) {
  if (piles.size() == count) {
    if (balls == 0) all.push_back(piles);
    return;
  }
  for (const Pile pile : Piles{{0, 0}, {1, 0}, {2, -1}, {2, 1}, {3, 0}, {4, 0}}) {
    if (pile.balls > balls || (!piles.empty() && pile < piles.back())) continue;
    piles.push_back(pile);
    extend(piles, count, balls - pile.balls, all);
    piles.pop_back();
  }
}

std::string without_leading_zeros(const std::string& digits) {
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

template <class Visit>
void for_each_heap_move(const std::string& code, size_t heap, Visit visit) {
  if (code == "grundy") {
    for (size_t part = 1; part < heap - part && part < heap; ++part) visit(part, heap - part);
  } else if (code.starts_with("subtract:")) {
    std::istringstream moves(code.substr(code.find(':') + 1));
    for (std::string take; std::getline(moves, take, ',');) {
      if (std::stoul(take) <= heap) visit(0, heap - std::stoul(take));
    }
  } else {
    const std::string digits = code.substr(0, 1) + code.substr(2);
    for (size_t take = 0; take < digits.size() && take <= heap; ++take) {
      const size_t rest = heap - take;
      if ((digits[take] & (rest == 0 ? 1 : 2)) != 0) visit(0, rest);
      if ((digits[take] & 4) == 0) continue;
      for (size_t part = 1; 2 * part <= rest; ++part) visit(part, rest - part);
    }
  }
}

}  // namespace

std::optional<Piles> play(Piles piles, size_t from, size_t to) {
  if (piles.at(from).balls < piles.at(to).balls + 2) return std::nullopt;
  --piles[from].balls;
  ++piles[to].balls;
  for (const size_t touched : {from, to}) piles[touched].owner = piles[touched].balls == 2 ? 1 : 0;
  for (Pile& pile : piles) pile.owner = -pile.owner;
  return piles;
}

int TwoFour::margin(Piles piles) {
  std::sort(piles.begin(), piles.end());
  if (const auto found = known_.find(piles); found != known_.end()) return found->second;
  std::optional<int> best;
  int owned = 0;
  for (size_t from = 0; from < piles.size(); ++from) {
    owned += piles[from].owner;
    for (size_t to = 0; to < piles.size(); ++to) {
      const auto next = play(piles, from, to);
      if (next) best = std::max(best, std::optional(-margin(*next)));
    }
  }
  return known_[piles] = best.value_or(owned);
}

std::vector<Piles> positions(int count) {
  std::vector<Piles> all;
  Piles piles;
  extend(piles, static_cast<size_t>(count), 2 * count, all);
  return all;
}

std::string text(const Piles& piles) {
  std::string words;
  for (const auto [balls, owner] : piles) {
    words += std::to_string(balls) + (owner > 0 ? "m " : owner < 0 ? "o " : " ");
  }
  return words;
}

std::vector<std::pair<size_t, size_t>> heap_moves(const std::string& code, size_t heap) {
  std::vector<std::pair<size_t, size_t>> moves;
  for_each_heap_move(code, heap,
                     [&moves](size_t smaller, size_t larger) { moves.emplace_back(smaller, larger); });
  return moves;
}

std::vector<unsigned> grundy_values(const std::string& code, size_t last) {
  std::vector<unsigned> values;
  size_t room = 2;
  for (size_t heap = 0; heap <= last; ++heap) {
    std::vector<char> options(room);
    for_each_heap_move(code, heap,
                       [&](size_t smaller, size_t larger) { options[values[smaller] ^ values[larger]] = 1; });
    values.push_back(static_cast<unsigned>(std::find(options.begin(), options.end(), 0) - options.begin()));
    room = std::max<size_t>(room, 2 * values.back() + 2);
  }
  return values;
}

std::string units(const std::string& decimal) {
  const size_t point = std::min(decimal.find('.'), decimal.size());
  const std::string places = decimal.substr(std::min(point + 1, decimal.size()));
  return without_leading_zeros(decimal.substr(0, point) + places + std::string(37 - places.size(), '0'));
}

std::string add(std::string left, std::string right) {
  const size_t size = std::max(left.size(), right.size()) + 1;
  left.insert(0, size - left.size(), '0');
  right.insert(0, size - right.size(), '0');
  for (size_t at = size, carry = 0; at-- > 0; carry /= 10) {
    carry += static_cast<size_t>(left[at] - '0' + right[at] - '0');
    left[at] = static_cast<char>('0' + carry % 10);
  }
  return without_leading_zeros(left);
}

}  // namespace literal
