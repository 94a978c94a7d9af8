#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace fg {

/// The bytes that this process can still take: the least that the machine, its container and its resource
/// limits leave.
uint64_t available_memory();

/// The most threads, up to `wanted`, with which a job fits in the available memory. If it does not fit with
/// one, this fails with a message that ends in the advice.
int threads_that_fit(int wanted, const std::function<uint64_t(int threads)>& bytes_needed,
                     std::string_view advice = "lower --max");

}  // namespace fg
