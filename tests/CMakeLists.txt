find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_library(foregone_test_support STATIC support/fixtures.cpp support/literal_games.cpp support/shell.cpp)
target_link_libraries(foregone_test_support PUBLIC foregone_generator foregone_verbs)
target_compile_definitions(foregone_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
# The literal searches are no part of the product, and take most of the time of the tests that use them.
set_source_files_properties(support/literal_games.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")

# One program for each folder of suites. They are slow to compile, and spend their time in other code.
add_custom_target(foregone_tests)
foreach(folder os tables runtime generator rules export judge programs)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  foreach(suite ${suites})
    file(STRINGS "${suite}" threaded REGEX "^TEST.*Thread")
    if(FOREGONE_SANITIZE STREQUAL "thread" AND NOT threaded) # only the tests named *Thread* are run then
      list(REMOVE_ITEM suites "${suite}")
    endif()
  endforeach()
  if(suites)
    add_executable(${folder}_tests ${suites})
    set_target_properties(${folder}_tests PROPERTIES UNITY_BUILD ${unity} UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${folder}_tests PRIVATE -O0)
    target_link_libraries(${folder}_tests PRIVATE
      foregone_test_support GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
    add_dependencies(${folder}_tests foregone_product)
    add_dependencies(foregone_tests ${folder}_tests)
    set(properties TIMEOUT 900)
    if(folder STREQUAL "judge") # it starts thousands of programs, and a search for leaks doubles the time of each
      list(APPEND properties ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
    endif()
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST PROPERTIES ${properties})
  endif()
endforeach()

if(TARGET judge_tests)
  target_link_libraries(judge_tests PRIVATE foregone_judge)
  add_dependencies(judge_tests foregone_problem_programs)
endif()

# The examples are built here to be linted; tests/package/check.sh runs them.
add_subdirectory(../examples examples)
add_subdirectory(../examples/shipping shipping EXCLUDE_FROM_ALL)
set_target_properties(bot_c probe_c PROPERTIES LINKER_LANGUAGE CXX) # a sanitized library needs the C++ runtimes
if(FOREGONE_SANITIZE MATCHES "address" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  add_subdirectory(fuzz)
endif()
