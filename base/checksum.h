#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace fg {

constexpr size_t kChecksumBytes = sizeof(uint64_t);

/// XXH64 with seed 0.
uint64_t checksum(std::string_view bytes);

/// Appends the checksum of the bytes to them.
void seal(std::string& bytes);

/// Whether the last eight bytes are the checksum of the rest.
bool is_sealed(std::string_view bytes);

}  // namespace fg
