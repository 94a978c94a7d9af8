#pragma once

#include <cstddef>
#include <utility>

namespace fg {

/// Zeroed memory straight from the kernel. It costs nothing until it is touched, grows without being copied,
/// and is given back on destruction. A failure is std::bad_alloc.
class LargeBuffer {
 public:
  /// Huge pages make random access much faster, but touching a byte then takes 2 MiB.
  enum class Pages { huge, small };

  explicit LargeBuffer(size_t bytes = 0, Pages pages = Pages::huge) : pages_(pages) { grow_to(bytes); }
  LargeBuffer(LargeBuffer&& other) noexcept { *this = std::move(other); }
  LargeBuffer& operator=(LargeBuffer&& other) noexcept {
    std::swap(address_, other.address_);
    std::swap(bytes_, other.bytes_);
    std::swap(pages_, other.pages_);
    return *this;
  }
  ~LargeBuffer();

  void* data() const { return address_; }

  /// The address may change.
  void grow_to(size_t bytes);

 private:
  void* address_ = nullptr;
  size_t bytes_ = 0;
  Pages pages_ = Pages::huge;
};

}  // namespace fg
