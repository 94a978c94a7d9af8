#pragma once

#include <cstdint>
#include <functional>

namespace fg {

/// The most threads, up to `wanted`, with which a job fits in the memory that the machine, a resource limit
/// or a container leaves. Fails if it does not fit with one.
int threads_that_fit(int wanted, const std::function<uint64_t(int threads)>& bytes_needed);

}  // namespace fg
