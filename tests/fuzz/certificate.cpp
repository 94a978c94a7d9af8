// No certificate crashes its reader or its checker, even with its checksum made right; and one that passes
// has the period that the solver finds.
#include "generator/verify/certificate.h"

#include "base/checksum.h"
#include "generator/heap/solve.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  constexpr uint64_t kMaxHeaps = 20'000;
  constexpr uint64_t kMaxValue = 511;
  if (input.size() < fg::kChecksumBytes) return;
  std::string resealed(input.substr(0, input.size() - fg::kChecksumBytes));
  fg::seal(resealed);
  fg::attempt([&] {
    const fg::Certificate certificate = fg::decode_certificate(resealed, "certificate");
    const fg::HeapContent& claim = certificate.claim;
    // A larger claim would only take longer.
    if (fg::last_certified_heap(claim) > kMaxHeaps || claim.largest_value > kMaxValue) return;
    fg::verify_certificate(certificate, "certificate", {}, {});
    require(fg::solve_heaps(claim.rules, 3 * kMaxHeaps, {}).content.period() == claim.period());
  });
}
