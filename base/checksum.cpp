#include "base/checksum.h"

#define XXH_STATIC_LINKING_ONLY  // for the type of the state
#ifndef __clang_analyzer__       // it reports paths inside xxHash that cannot be taken
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include "base/bytes.h"

namespace fg {

uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

uint64_t checksum_of_pieces(const std::function<void(const ByteSink&)>& produce) {
  XXH64_state_t state;
  XXH64_reset(&state, 0);
  produce([&state](std::string_view piece) { XXH64_update(&state, piece.data(), piece.size()); });
  return XXH64_digest(&state);
}

void seal(std::string& bytes) { append_little(bytes, checksum(bytes)); }

bool is_sealed(std::string_view bytes) {
  if (bytes.size() < sizeof(uint64_t)) return false;
  const size_t body = bytes.size() - sizeof(uint64_t);
  return checksum(bytes.substr(0, body)) == load_little<uint64_t>(&bytes[body]);
}

}  // namespace fg
