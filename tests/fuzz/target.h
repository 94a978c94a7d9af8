// Turns a function of bytes into a libFuzzer target.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

void fuzz(std::string_view input);

inline void require(bool condition) {
  if (!condition) std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
