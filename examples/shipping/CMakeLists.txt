cmake_minimum_required(VERSION 3.22)
project(shipping CXX)

if(NOT TARGET foregone::static) # add_subdirectory and FetchContent define it too
  find_package(foregone 1 REQUIRED)
endif()

add_executable(advisor advisor.cpp)
target_compile_features(advisor PRIVATE cxx_std_20)
target_link_libraries(advisor foregone::static)
foregone_embed_table(advisor officers GAME officers OPTIONS --max 1000)
foregone_embed_table(advisor squares RULES squares.cpp DEFINES SIZE=1000)
