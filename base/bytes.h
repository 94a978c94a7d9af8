// Little-endian integers in byte strings, on a host of either byte order.
#pragma once

#include <bit>
#include <concepts>
#include <cstring>
#include <string>

namespace fg {

template <std::unsigned_integral Integer>
Integer load_little(const char* bytes) {
  Integer value = 0;
  if constexpr (std::endian::native == std::endian::little) {
    std::memcpy(&value, bytes, sizeof value);
  } else {
    for (size_t i = sizeof value; i-- > 0;) value = value << 8 | static_cast<unsigned char>(bytes[i]);
  }
  return value;
}

template <std::unsigned_integral Integer>
void store_little(char* bytes, Integer value) {
  if constexpr (std::endian::native == std::endian::little) {
    std::memcpy(bytes, &value, sizeof value);
  } else {
    for (size_t i = 0; i < sizeof value; ++i) bytes[i] = static_cast<char>(value >> 8 * i);
  }
}

template <std::unsigned_integral Integer>
void append_little(std::string& bytes, Integer value) {
  bytes.resize(bytes.size() + sizeof value);
  store_little(&bytes[bytes.size() - sizeof value], value);
}

}  // namespace fg
