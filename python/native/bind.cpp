#include "python/native/bind.h"

#include "runtime/c/boundary.h"

namespace fg::python {
namespace {

const char* exception_name(foregone_status status) {
  switch (status) {
    case FOREGONE_BAD_QUERY: return "BadQueryError";
    case FOREGONE_OUT_OF_RANGE: return "OutOfRangeError";
    case FOREGONE_MISSING_TABLE: return "MissingTableError";
    case FOREGONE_DAMAGED_TABLE: return "DamagedTableError";
    default: return "ResourceError";
  }
}

void raise_as(foregone_status status, const char* message) {
  const Object errors(PyImport_ImportModule("foregone._errors"));
  const Object type(errors ? PyObject_GetAttrString(errors.get(), exception_name(status)) : nullptr);
  if (type) PyErr_Format(type.get(), "%s", message);  // which, unlike PyErr_SetString, forgives bad UTF-8
}

}  // namespace

void raise_current() {
  try {
    throw;
  } catch (const foregone::Error& error) {
    raise_as(error.status(), error.what());
  } catch (const std::exception&) {
    foregone_error error;
    raise_as(c::report_exception(&error), error.message);
  }
}

}  // namespace fg::python
