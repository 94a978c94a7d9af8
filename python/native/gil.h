// Giving up the GIL, and taking it back.
//
// Once the interpreter is shutting down, CPython before 3.14 ends any other thread that asks for the GIL,
// with pthread_exit(). That must not unwind our frames, whose destructors need the GIL. So such a thread
// hangs until the process ends, as it does in 3.14.
#pragma once

#include "os/thread_exit.h"
#include "python/native/convert.h"

namespace fg::python {

/// Makes one call of Python's C API that may wait for the GIL, as any that runs Python code may. The lambda
/// must have no local with a destructor.
template <class Call>
void call_or_hang(Call call) {
  foregone_call_or_hang([](void* each) { (*static_cast<Call*>(each))(); }, &call);
}

/// callable(*arguments).
inline Object call_python(PyObject* callable, const Object& arguments) {
  PyObject* result = nullptr;
  call_or_hang([&] { result = PyObject_CallObject(callable, arguments.get()); });
  return owned(result);
}

/// Lets other Python threads run while it lasts.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() {
    call_or_hang([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

}  // namespace fg::python
