#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace fg {

constexpr size_t kChecksumBytes = sizeof(uint64_t);

/// XXH64 with seed 0.
uint64_t checksum(std::string_view bytes);

using ByteSink = std::function<void(std::string_view)>;

/// The same, of the pieces that `produce` gives to the sink.
uint64_t checksum_of_pieces(const std::function<void(const ByteSink&)>& produce);

/// Appends the checksum of the bytes to them.
void seal(std::string& bytes);

/// Whether the last eight bytes are the checksum of the rest.
bool is_sealed(std::string_view bytes);

}  // namespace fg
