import ctypes

lib = ctypes.CDLL("libforegone.so.1")
table, value = ctypes.c_void_p(), ctypes.c_uint32()
error = ctypes.create_string_buffer(1024)
if (lib.foregone_open(b"logging", None, ctypes.byref(table), error)
        or lib.foregone_grundy(table, ctypes.c_uint64(250), ctypes.byref(value), error)):
    raise SystemExit(error.value.decode(errors="replace"))
print("a log of 250 has the value", value.value)
lib.foregone_close(table)
