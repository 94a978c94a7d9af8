#include "os/large_buffer.h"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace fg {
namespace {

constexpr size_t kHugePageBytes = size_t{2} << 20;

size_t bytes_to_huge_page(uintptr_t place) { return -place % kHugePageBytes; }

// A huge page needs an address that is a multiple of its size, so a longer range is mapped and then trimmed.
void* map_aligned(size_t bytes) {
  void* range = ::mmap(nullptr, bytes + kHugePageBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (range == MAP_FAILED) throw std::bad_alloc();
  const size_t before = bytes_to_huge_page(reinterpret_cast<uintptr_t>(range));
  char* start = static_cast<char*>(range) + before;
  if (before != 0) ::munmap(range, before);
  ::munmap(start + bytes, kHugePageBytes - before);
  return start;
}

}  // namespace

LargeBuffer::~LargeBuffer() {
  if (address_ != nullptr) ::munmap(address_, bytes_);
}

void LargeBuffer::grow_to(size_t bytes) {
  if (bytes <= bytes_) return;
  const bool is_huge = pages_ == Pages::huge && bytes >= kHugePageBytes;
  bytes += bytes_to_huge_page(bytes);
  void* address = map_aligned(bytes);
  if (address_ != nullptr &&
      ::mremap(address_, bytes_, bytes, MREMAP_MAYMOVE | MREMAP_FIXED, address) == MAP_FAILED) {
    ::munmap(address, bytes);
    throw std::bad_alloc();
  }
  ::madvise(address, bytes, is_huge ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  address_ = address;
  bytes_ = bytes;
}

}  // namespace fg
