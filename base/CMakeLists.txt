add_library(foregone_base OBJECT checksum.cpp output.cpp text.cpp)
