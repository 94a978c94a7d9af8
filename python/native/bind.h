// A C++ function as one of Python's. Its parameters and its result are those of convert.h.
#pragma once

#include "python/native/convert.h"
#include "python/native/gil.h"

namespace fg::python {

/// Sets the package's exception that stands for the one being handled.
void raise_current();

template <class Result, class... Parameters>
Object call(Result (*function)(Parameters...), std::span<PyObject* const> arguments) {
  if (arguments.size() != sizeof...(Parameters)) throw std::invalid_argument("wrong number of arguments");
  [[maybe_unused]] auto next = arguments.begin();                              // a function may take none
  const std::tuple values{from_python<std::decay_t<Parameters>>(*next++)...};  // braces keep the order
  if constexpr (std::is_void_v<Result>) {
    std::apply(function, values);
    return to_python(std::nullopt);
  } else {
    return to_python(std::apply(function, values));
  }
}

/// For a function that takes any number of arguments.
inline Object call(void (*function)(std::span<PyObject* const>), std::span<PyObject* const> arguments) {
  function(arguments);
  return to_python(std::nullopt);
}

template <auto kFunction>
PyObject* entry(PyObject* /*module*/, PyObject* const* arguments, Py_ssize_t count) {
  try {
    return call(kFunction, {arguments, static_cast<size_t>(count)}).release();
  } catch (const Raised&) {
    return nullptr;
  } catch (const std::exception&) {
    raise_current();
    return nullptr;
  }
}

template <auto kFunction>
PyMethodDef bind(const char* name) {
  // Python's table has one pointer type for every calling convention.
  return {name, reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(entry<kFunction>)), METH_FASTCALL,
          nullptr};
}

}  // namespace fg::python
