cmake_minimum_required(VERSION 3.22)
project(probe C CXX)

if(NOT TARGET foregone::foregone) # add_subdirectory and FetchContent define it too
  find_package(foregone 1 REQUIRED)
endif()

add_executable(probe_c probe.c)
target_link_libraries(probe_c foregone::foregone)

add_executable(probe_cpp probe.cpp)
target_compile_features(probe_cpp PRIVATE cxx_std_20)
target_link_libraries(probe_cpp foregone::static)
