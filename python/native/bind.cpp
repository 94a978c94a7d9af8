#include "python/native/bind.h"

#include "runtime/c/boundary.h"

namespace fg::python {
namespace {

void raise_as(foregone_status status, std::string_view message) try {
  const Object make = imported("foregone._errors", "from_library");
  const Object error = call_python(make.get(), to_python(std::tuple(int64_t{status}, message)));
  PyErr_SetObject(reinterpret_cast<PyObject*>(Py_TYPE(error.get())), error.get());
} catch (const Raised&) {
  // What went wrong in making it is raised instead.
}

}  // namespace

void raise_current() {
  try {
    throw;
  } catch (const foregone::Error& error) {
    raise_as(error.status(), error.what());
  } catch (const std::exception&) {
    foregone_error error;
    const foregone_status status = c::report_exception(&error);
    raise_as(status, error.message);
  }
}

}  // namespace fg::python
