// Values between Python and C++. All of it needs the GIL.
#pragma once

#include <Python.h>

#include <array>
#include <foregone/foregone.hpp>
#include <tuple>
#include <typeinfo>
#include <vector>

namespace fg::python {

/// Thrown once a Python exception has been set.
struct Raised {};

struct Release {
  void operator()(PyObject* object) const { Py_DecRef(object); }
};
using Object = std::unique_ptr<PyObject, Release>;

/// Takes a new reference, or the null of a call that failed.
Object owned(PyObject* object);

/// from module import name.
Object imported(const char* module, const char* name);

/// The memory of a bytes object or a contiguous array. It stays where it is while this lasts.
class Buffer {
 public:
  explicit Buffer(PyObject* object);

  template <class Item>
  std::span<Item> items() const {
    if (!std::is_const_v<Item> && view_->readonly != 0) throw std::invalid_argument("a buffer is read-only");
    return {static_cast<Item*>(view_->buf), static_cast<size_t>(view_->len) / sizeof(Item)};
  }

 private:
  std::shared_ptr<Py_buffer> view_;
};

/// A C++ object that Python holds in a capsule.
template <class Value>
struct Held {
  Value* value;

  Value* operator->() const { return value; }
};

struct Bytes {
  std::string bytes;
};

/// A state, from a sequence of ints.
struct StateArgument {
  std::array<int64_t, FOREGONE_MAX_COORDINATES> coordinates;
  size_t size;

  std::span<const int64_t> view() const { return {coordinates.data(), size}; }
};

/// For a message: an object's repr, shortened.
std::string shown(PyObject* object);

inline void read(PyObject* object, PyObject*& borrowed) { borrowed = object; }
void read(PyObject* object, int64_t& number);
void read(PyObject* object, uint64_t& number);
void read(PyObject* object, StateArgument& state);
void read(PyObject* object, foregone::Piles& piles);
void read(PyObject* object, std::string& text);  // from str or bytes

template <class Value>
void read(PyObject* object, Held<Value>& held) {
  held.value = static_cast<Value*>(PyCapsule_GetPointer(object, typeid(Value).name()));
  if (held.value == nullptr) throw Raised();
}

template <class Value>
Value from_python(PyObject* object) {
  if constexpr (std::is_same_v<Value, Buffer>) {
    return Buffer(object);
  } else {
    Value value{};
    read(object, value);
    return value;
  }
}

Object to_python(std::nullopt_t);
inline Object to_python(PyObject* borrowed) { return Object(Py_NewRef(borrowed)); }
inline Object to_python(const Object& object) { return to_python(object.get()); }
Object to_python(int64_t number);
Object to_python(std::string_view text);
Object to_python(const Bytes& bytes);
Object to_python(const foregone::Move& move);

template <class Value>
Object to_python(std::unique_ptr<Value> value) {
  Object capsule = owned(PyCapsule_New(value.get(), typeid(Value).name(), [](PyObject* dying) {
    delete static_cast<Value*>(PyCapsule_GetPointer(dying, typeid(Value).name()));
  }));
  std::ignore = value.release();
  return capsule;
}

template <class Value>
Object to_python(const std::optional<Value>& value) {
  return value ? to_python(*value) : to_python(std::nullopt);
}

/// A tuple.
template <class Value>
Object to_python(const std::vector<Value>& values) {
  Object tuple = owned(PyTuple_New(std::ssize(values)));
  for (Py_ssize_t index = 0; const Value& value : values) {
    PyTuple_SetItem(tuple.get(), index++, to_python(value).release());
  }
  return tuple;
}

template <class... Values>
Object to_python(const std::tuple<Values...>& values) {
  return std::apply(
      [](const auto&... each) { return owned(PyTuple_Pack(sizeof...(each), to_python(each).get()...)); },
      values);
}

}  // namespace fg::python
