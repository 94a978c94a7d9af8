#pragma once

#include <string>
#include <string_view>

namespace fg {

/// A table's file, mapped read-only.
class Mapping {
 public:
  Mapping() = default;
  explicit Mapping(const std::string& path);
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  std::string_view bytes() const { return {static_cast<const char*>(address_), size_}; }

 private:
  void* address_ = nullptr;
  size_t size_ = 0;
};

}  // namespace fg
