#include "base/checksum.h"

#ifndef __clang_analyzer__  // it reports paths inside xxHash that cannot be taken
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include "base/bytes.h"

namespace fg {

uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

void seal(std::string& bytes) { append_little(bytes, checksum(bytes)); }

bool is_sealed(std::string_view bytes) {
  if (bytes.size() < sizeof(uint64_t)) return false;
  const size_t body = bytes.size() - sizeof(uint64_t);
  return checksum(bytes.substr(0, body)) == load_little<uint64_t>(&bytes[body]);
}

}  // namespace fg
