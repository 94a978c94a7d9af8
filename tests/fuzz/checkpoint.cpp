// No checkpoint crashes its reader, even with its length and checksum made right; what it reads it can write
// back.
#include "base/bytes.h"
#include "tests/fuzz/target.h"
#include "tests/support/fixtures.h"
#include "tests/support/parts.h"

void fuzz(std::string_view input) {
  fg::attempt([input] { fg::payload_of<fg::PilesPart>(input); });
  if (input.size() < 28) return;
  const std::string_view archive = input.substr(20, input.size() - 28);
  std::string resealed(input.substr(0, 12));
  fg::append_little<uint64_t>(resealed, archive.size());
  resealed += archive;
  fg::seal(resealed);
  fg::attempt([&] {
    const auto fields = fg::read_part(resealed, "part");
    if (!fields) return;
    fg::ValuesPart::read(*fields);
    const std::string again =
        fg::part_bytes(fields->game, fields->number, fg::PilesPart::read(*fields).value());
    require(archive.starts_with(again.substr(20, again.size() - 28)));
  });
}
