#include "generator/twofour/threshold.h"

#include <unordered_map>

#include "tables/twofour/fold.h"
#include "tables/twofour/index.h"

namespace fg {
namespace {

bool is_constant_on_classes(const Residuals& residual, int64_t threshold) {
  std::unordered_map<int64_t, int> of_class;
  bool constant = true;
  for (int64_t piles = 0; constant && piles <= piles_to_prove(threshold); ++piles) {
    for_each_state(piles, [&](State state) {
      int64_t key = 0;  // the state's class, as a number
      for (const Pile pile : kPiles) key = key * (threshold + 2) + count_class(state[pile], threshold);
      const int value = residual(state);
      constant &= of_class.try_emplace(key, value).first->second == value;
    });
  }
  return constant;
}

}  // namespace

std::optional<int64_t> prove_threshold(const Residuals& residual, int64_t max_piles) {
  for (int64_t threshold = 0; piles_to_prove(threshold) <= max_piles; ++threshold) {
    if (is_constant_on_classes(residual, threshold)) return threshold;
  }
  return std::nullopt;
}

}  // namespace fg
