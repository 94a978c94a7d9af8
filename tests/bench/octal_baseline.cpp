// A plain scalar sparse-space solver, whose mask may count the heap's parity. `octal_baseline 0.6 524288`
// prints the values to that heap, as CSV. With a third argument it prints only the largest value and the
// first heap to have it. The game may also be `grundy`.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

class Solver {
 public:
  explicit Solver(const std::string& game)
      : unequal_parts_(game == "grundy"), digits_(unequal_parts_ ? "4" : game.substr(0, 1) + game.substr(2)) {
    for (size_t take = 0; take < digits_.size(); ++take) {
      if ((digits_[take] & 4) != 0) splits_with_parity_[take % 2] = true;
    }
  }

  unsigned next_value() {
    const size_t heap = values_.size();
    if ((heap & (heap - 1)) == 0) choose_mask();
    const unsigned value = mex(heap);
    values_.push_back(static_cast<uint16_t>(value));
    while (value >= ceiling_) ceiling_ *= 2;
    if (heap > 0 && !is_common(value, heap)) rare_.push_back(heap);
    return value;
  }

 private:
  bool is_common(unsigned value, size_t heap) const {
    const size_t shift = splits_with_parity_[1] ? 1 : 0;
    return ((static_cast<size_t>(__builtin_parity(value & mask_)) + parity_ * (heap + shift)) & 1) != 0;
  }

  void choose_mask() {
    std::vector<size_t> count(2 * ceiling_);
    for (size_t heap = 0; heap < values_.size(); ++heap) ++count[2U * values_[heap] + heap % 2];
    size_t most = 0;
    std::pair<unsigned, size_t> best;
    for (parity_ = 0; parity_ < (splits_with_parity_[0] && splits_with_parity_[1] ? 1 : 2); ++parity_) {
      for (mask_ = 1; mask_ < ceiling_; ++mask_) {
        size_t common = 0;
        for (unsigned at = 0; at < count.size(); ++at) common += is_common(at / 2, at % 2) ? count[at] : 0;
        if (common > most) best = {mask_, parity_};
        most = std::max(most, common);
      }
    }
    mask_ = best.first;
    parity_ = best.second;
    rare_.clear();
    for (size_t heap = 1; heap < values_.size(); ++heap) {
      if (!is_common(values_[heap], heap)) rare_.push_back(heap);
    }
  }

  // Marks every move but the splits into two common parts.
  void mark_quick_options(size_t heap) {
    seen_.assign(ceiling_ + 1, 0);
    uint8_t* seen = seen_.data();
    const uint16_t* values = values_.data();
    totals_.clear();
    for (size_t take = 0; take < digits_.size() && take <= heap; ++take) {
      if ((digits_[take] & 1) != 0 && take == heap) seen[0] = 1;
      if ((digits_[take] & 2) != 0 && take < heap) seen[values[heap - take]] = 1;
      if ((digits_[take] & 4) != 0) totals_.push_back(heap - take);
    }
    for (const size_t total : totals_) {
      const size_t half = unequal_parts_ && total % 2 == 0 ? total / 2 : 0;
      for (const size_t part : rare_) {
        if (part >= total) break;
        if (part != half) seen[values[part] ^ values[total - part]] = 1;
      }
    }
  }

  unsigned mex(size_t heap) {
    mark_quick_options(heap);
    uint8_t* seen = seen_.data();
    const uint16_t* values = values_.data();
    unsigned mex = 0;
    while (seen[mex] != 0) ++mex;
    for (const size_t total : totals_) {
      if (is_common(mex, heap)) break;
      const size_t splits = (unequal_parts_ && total > 0 ? total - 1 : total) / 2;
      for (size_t part = 1; part <= splits; ++part) {
        const unsigned option = values[part] ^ values[total - part];
        seen[option] = 1;
        if (option != mex) continue;
        while (seen[mex] != 0) ++mex;
        if (is_common(mex, heap)) break;
      }
    }
    return mex;
  }

  bool unequal_parts_;
  std::string digits_;
  bool splits_with_parity_[2] = {false, false};  // whether an even take may split, and an odd one
  std::vector<uint16_t> values_;
  std::vector<size_t> rare_, totals_;
  std::vector<uint8_t> seen_;
  unsigned mask_ = 0, ceiling_ = 1;
  size_t parity_ = 0;  // 1 if the heap's parity counts
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3 && argc != 4) return 2;
  const bool as_csv = argc == 3;
  Solver solver(argv[1]);
  if (as_csv) std::puts("heap,grundy");
  unsigned largest = 0;
  long largest_heap = 0;
  for (long heap = 0, last = std::atol(argv[2]); heap <= last; ++heap) {
    const unsigned value = solver.next_value();
    if (as_csv) std::printf("%ld,%u\n", heap, value);
    if (value > largest) largest_heap = heap;
    largest = std::max(largest, value);
  }
  if (!as_csv) std::printf("%u %ld\n", largest, largest_heap);
}
