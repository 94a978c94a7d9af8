#include <algorithm>

#include "generator/pattern/formula.h"

namespace fg::pattern {
namespace {

constexpr int64_t kMaxFittedPeriod = int64_t{1} << 22;

// Each residue's line through its last value before `end`, and with `has_steps` through the one before that.
Formula extend_back(const Sequence& sequence, int64_t period, int64_t end, bool has_steps) {
  const auto size = static_cast<size_t>(period);
  Periodic shape{.offsets = std::vector<int64_t>(size), .steps = std::vector<int64_t>(size)};
  for (int64_t n = end - period; n < end; ++n) {
    const auto residue = static_cast<size_t>(n % period);
    if (has_steps) shape.steps[residue] = sequence.at(n) - sequence.at(n - period);
    shape.offsets[residue] = sequence.at(n) - shape.steps[residue] * (n / period);
  }
  std::vector<Exception> exceptions;
  for (int64_t n = 0; n < end; ++n) {
    if (const int64_t value = sequence.at(n); value != shape.at(n)) exceptions.push_back({n, value});
  }
  const int64_t numbers = shape.is_remainder() ? 1 : period + (period - std::ranges::count(shape.steps, 0));
  const int64_t cost = numbers + std::ssize(exceptions);
  return {.shape = std::move(shape), .exceptions = std::move(exceptions), .fitted = end, .cost = cost};
}

}  // namespace

int64_t Periodic::at(int64_t n) const {
  const auto residue = static_cast<size_t>(n % period());
  return offsets[residue] + steps[residue] * (n / period());
}

bool Periodic::is_plain() const { return std::ranges::count(steps, 0) == period(); }

bool Periodic::is_remainder() const {
  int64_t residue = 0;
  return period() > 1 && is_plain() &&
         std::ranges::all_of(offsets, [&](int64_t offset) { return offset == residue++; });
}

std::optional<Formula> fit_period(const Sequence& sequence) {
  // The n that refuted the last period is tried first for the next. Otherwise a sequence that is constant but
  // for a late value would cost a whole scan for every period.
  int64_t witness = sequence.half();
  for (int64_t period = 1; period <= std::min(sequence.half() / 2, kMaxFittedPeriod); ++period) {
    const auto is_predicted = [&](int64_t n) {
      return sequence.at(n) == 2 * sequence.at(n - period) - sequence.at(n - 2 * period);
    };
    if (!is_predicted(witness)) continue;
    witness = sequence.half();
    while (witness < sequence.size && is_predicted(witness)) ++witness;
    if (witness == sequence.size) return extend_back(sequence, period, sequence.half(), true);
  }
  return std::nullopt;
}

Formula periodic_formula(const Sequence& sequence, Period period) {
  return extend_back(sequence, static_cast<int64_t>(period.length),
                     static_cast<int64_t>(period.preperiod + period.length), false);
}

}  // namespace fg::pattern
