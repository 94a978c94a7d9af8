#include "os/shared_object.h"

#include <dlfcn.h>

#include "base/error.h"

namespace fg {

SharedObject::SharedObject(const std::string& path, std::string_view name)
    : handle_(::dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (handle_ == nullptr) fail(Fault::bad_input, "cannot load ", name, ": ", ::dlerror());
}

const void* SharedObject::find(const char* symbol) const {
  const void* address = ::dlsym(handle_, symbol);
  if (address == nullptr) fail(Fault::system, ::dlerror());
  return address;
}

}  // namespace fg
