cmake_minimum_required(VERSION 3.22)
project(examples C CXX)

if(NOT TARGET foregone::foregone) # add_subdirectory and FetchContent define it too
  find_package(foregone 1 REQUIRED)
endif()

foreach(example bot probe)
  add_executable(${example}_c ${example}.c)
  target_link_libraries(${example}_c foregone::foregone)

  add_executable(${example}_cpp ${example}.cpp)
  target_compile_features(${example}_cpp PRIVATE cxx_std_20)
  target_link_libraries(${example}_cpp foregone::static)
endforeach()
