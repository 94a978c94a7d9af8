#include "python/native/convert.h"

#include <array>

#include "base/error.h"
#include "python/native/gil.h"

namespace fg::python {
namespace {

// Returns 0; or the number's sign, and sets it to -1, if it does not fit.
int read_integer(PyObject* object, int64_t& number) {
  int overflow = 0;
  number = PyLong_AsLongLongAndOverflow(object, &overflow);
  if (number != -1 || PyErr_Occurred() == nullptr) return overflow;
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw Raised();
  PyErr_Clear();
  const auto type = from_python<std::string>(owned(PyType_GetName(Py_TYPE(object))).get());
  fail(Fault::bad_input, "expected a whole number, as an int, not ", type);
}

// -1 if it is none. Bytes are text here, and not numbers.
Py_ssize_t size_of_sequence(PyObject* object) {
  if (PyTuple_CheckExact(object)) return PyTuple_Size(object);
  if (PySequence_Check(object) == 0 || PyBytes_Check(object) || PyByteArray_Check(object)) return -1;
  const Py_ssize_t size = PySequence_Size(object);
  PyErr_Clear();
  return size;
}

}  // namespace

Object owned(PyObject* object) {
  if (object == nullptr) throw Raised();
  return Object(object);
}

Object imported(const char* module, const char* name) {
  PyObject* found = nullptr;
  call_or_hang([&] { found = PyImport_ImportModule(module); });
  return owned(PyObject_GetAttrString(owned(found).get(), name));
}

Buffer::Buffer(PyObject* object)
    : view_(new Py_buffer(), [](Py_buffer* view) {
        PyBuffer_Release(view);
        delete view;
      }) {
  if (PyObject_GetBuffer(object, view_.get(), PyBUF_SIMPLE) != 0) throw Raised();
}

std::string shown(PyObject* object) {
  const Object repr = imported("reprlib", "repr");
  return from_python<std::string>(call_python(repr.get(), to_python(std::tuple(object))).get());
}

void read(PyObject* object, int64_t& number) {
  if (read_integer(object, number) != 0) fail(Fault::bad_input, "a number does not fit in 64 bits");
}

void read(PyObject* object, uint64_t& number) {
  int64_t value = 0;
  if (read_integer(object, value) > 0) {
    fail(Fault::bad_input, "a number is too large: none may be over 10^18");
  }
  if (value < 0) fail(Fault::bad_input, "a number may not be negative");
  number = static_cast<uint64_t>(value);
}

void read(PyObject* object, StateArgument& state) {
  const Py_ssize_t size = size_of_sequence(object);
  if (size < 1 || size > std::ssize(state.coordinates)) {
    fail(Fault::bad_input, "a state is a tuple of 1 to ", state.coordinates.size(),
         " ints, such as (5,) or (3, 4)");
  }
  state.size = static_cast<size_t>(size);
  for (Py_ssize_t index = 0; index < size; ++index) {
    read(owned(PySequence_GetItem(object, index)).get(), state.coordinates[static_cast<size_t>(index)]);
  }
}

void read(PyObject* object, foregone::Piles& piles) {
  const std::array counts = {&piles.zeros, &piles.ones, &piles.threes,
                             &piles.fours, &piles.mine, &piles.theirs};
  if (size_of_sequence(object) != std::ssize(counts)) {
    fail(Fault::bad_input, "expected six counts: zeros, ones, threes, fours, my twos and their twos");
  }
  Py_ssize_t index = 0;
  for (uint64_t* count : counts) read(owned(PySequence_GetItem(object, index++)).get(), *count);
}

void read(PyObject* object, std::string& text) {
  Py_ssize_t size = 0;
  if (PyBytes_Check(object)) {
    text.assign(PyBytes_AsString(object), static_cast<size_t>(PyBytes_Size(object)));
  } else if (!PyUnicode_Check(object)) {
    PyErr_Format(PyExc_TypeError, "expected text, not %R", object);
    throw Raised();
  } else if (const char* utf8 = PyUnicode_AsUTF8AndSize(object, &size)) {
    text.assign(utf8, static_cast<size_t>(size));
  } else {
    PyErr_Clear();
    fail(Fault::bad_input, "the text is not valid Unicode");
  }
  // The C interface would stop there, and answer another question.
  if (text.find('\0') != std::string::npos) fail(Fault::bad_input, "the text has a NUL character");
}

Object to_python(std::nullopt_t) { return Object(Py_NewRef(Py_None)); }

Object to_python(int64_t number) { return owned(PyLong_FromLongLong(number)); }

Object to_python(std::string_view text) {
  return owned(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

Object to_python(const Bytes& bytes) {
  return owned(PyBytes_FromStringAndSize(bytes.bytes.data(), std::ssize(bytes.bytes)));
}

Object to_python(const foregone::Move& move) {
  return to_python(std::tuple(move.text, move.description, int64_t{move.outcome}, move.value,
                              static_cast<int64_t>(move.from), static_cast<int64_t>(move.to)));
}

}  // namespace fg::python
