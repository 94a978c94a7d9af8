#include "base/checksum.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/bytes.h"

namespace fg {

uint64_t checksum(std::string_view bytes) {
  return XXH64(bytes.empty() ? "" : bytes.data(), bytes.size(), 0);
}

void seal(std::string& bytes) { append_little(bytes, checksum(bytes)); }

bool is_sealed(std::string_view bytes) {
  if (bytes.size() < sizeof(uint64_t)) return false;
  const size_t body = bytes.size() - sizeof(uint64_t);
  return checksum(bytes.substr(0, body)) == load_little<uint64_t>(&bytes[body]);
}

}  // namespace fg
