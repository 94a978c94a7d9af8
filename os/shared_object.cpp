#include "os/shared_object.h"

#include <dlfcn.h>

#include "base/error.h"

namespace fg {

const void* load_symbol(const std::string& path, const char* symbol, std::string_view name) {
  void* object = ::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
  const void* address = object != nullptr ? ::dlsym(object, symbol) : nullptr;
  if (address == nullptr) fail(Fault::bad_input, "cannot load ", name, ": ", ::dlerror());
  return address;
}

}  // namespace fg
