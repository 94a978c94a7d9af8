add_library(foregone_base OBJECT checksum.cpp cpu.cpp file.cpp text.cpp)
add_library(foregone_program OBJECT program.cpp)
