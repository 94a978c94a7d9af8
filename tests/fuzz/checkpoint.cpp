// No checkpoint crashes its reader, even with its length and checksum made right; what it reads it can write
// back.
#include "generator/store/checkpoint.h"

#include "base/bytes.h"
#include "base/checksum.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"

void fuzz(std::string_view input) {
  fg::attempt([input] { fg::decode_saved_part(input, "part"); });
  if (input.size() < 28) return;
  const std::string_view payload = input.substr(20, input.size() - 28);
  std::string resealed(input.substr(0, 12));
  fg::append_little<uint64_t>(resealed, payload.size());
  resealed += payload;
  fg::seal(resealed);
  fg::attempt([&] {
    const auto saved = fg::decode_saved_part(resealed, "part");
    if (!saved) return;
    const std::string again = fg::encode_saved_part(*saved);
    require(payload.starts_with(again.substr(20, again.size() - 28)));
  });
}
