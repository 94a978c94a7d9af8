// A plain scalar sparse-space solver: `octal_baseline 0.6 524288` prints the values to that heap, as CSV.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

class Solver {
 public:
  explicit Solver(const std::string& code) : digits_(code.substr(0, 1) + code.substr(2)) {}

  unsigned next_value() {
    const size_t heap = values_.size();
    if ((heap & (heap - 1)) == 0) choose_mask();
    const unsigned value = mex(heap);
    values_.push_back(static_cast<uint16_t>(value));
    while (value >= ceiling_) ceiling_ *= 2;
    if (heap > 0 && !is_common(value, mask_)) rare_.push_back(heap);
    return value;
  }

 private:
  static bool is_common(unsigned value, unsigned mask) { return __builtin_parity(value & mask) != 0; }

  void choose_mask() {
    std::vector<size_t> count(ceiling_);
    for (const unsigned value : values_) ++count[value];
    size_t most = 0;
    for (unsigned mask = 1; mask < ceiling_; ++mask) {
      size_t common = 0;
      for (unsigned value = 0; value < ceiling_; ++value) common += is_common(value, mask) ? count[value] : 0;
      if (common > most) mask_ = mask;
      most = std::max(most, common);
    }
    rare_.clear();
    for (size_t heap = 1; heap < values_.size(); ++heap) {
      if (!is_common(values_[heap], mask_)) rare_.push_back(heap);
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
      for (const size_t part : rare_) {
        if (part >= total) break;
        seen[values[part] ^ values[total - part]] = 1;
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
      if (is_common(mex, mask_)) break;
      for (size_t part = 1; part <= total / 2; ++part) {
        const unsigned option = values[part] ^ values[total - part];
        seen[option] = 1;
        if (option != mex) continue;
        while (seen[mex] != 0) ++mex;
        if (is_common(mex, mask_)) break;
      }
    }
    return mex;
  }

  std::string digits_;
  std::vector<uint16_t> values_;
  std::vector<size_t> rare_, totals_;
  std::vector<uint8_t> seen_;
  unsigned mask_ = 0, ceiling_ = 1;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  Solver solver(argv[1]);
  std::puts("heap,grundy");
  for (long heap = 0, last = std::atol(argv[2]); heap <= last; ++heap) {
    std::printf("%ld,%u\n", heap, solver.next_value());
  }
}
