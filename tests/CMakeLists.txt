find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_library(foregone_test_support STATIC support/fixtures.cpp support/literal_games.cpp support/shell.cpp)
target_link_libraries(foregone_test_support PUBLIC foregone_generator foregone_verbs)
target_compile_definitions(foregone_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
if(FOREGONE_SANITIZE)
  target_compile_definitions(foregone_test_support PUBLIC SANITIZED)
endif()

add_executable(foregone_tests
  tables/format_test.cpp tables/twofour_index_test.cpp
  generator/checkpoint_test.cpp generator/heap_test.cpp generator/twofour_test.cpp
  runtime/analyze_test.cpp runtime/fast_path_test.cpp runtime/library_test.cpp runtime/play_test.cpp
  runtime/solve_test.cpp
  programs/generator_test.cpp programs/runtime_test.cpp)
target_link_libraries(foregone_tests PRIVATE
  foregone_test_support GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
add_dependencies(foregone_tests foregone_product)
gtest_discover_tests(foregone_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900)

# The examples are built here to be linted; tests/package/check.sh runs them.
add_subdirectory(../examples examples)
set_target_properties(probe_c PROPERTIES LINKER_LANGUAGE CXX) # a sanitized library needs the C++ runtimes
if(FOREGONE_SANITIZE MATCHES "fuzzer")
  add_subdirectory(fuzz)
endif()
