#pragma once

#include <string>

namespace fg {

/// Code that is loaded into this process, and stays until the process ends: it may have left destructors to
/// run then. Its file may be removed.
class SharedObject {
 public:
  /// One that does not load is bad input. The name is for that message.
  SharedObject(const std::string& path, std::string_view name);

  /// The address of a symbol that it must have.
  const void* find(const char* symbol) const;

 private:
  void* handle_;
};

}  // namespace fg
