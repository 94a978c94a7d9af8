cmake_minimum_required(VERSION 3.22)
project(foregone VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Perfect play in TwoFour, the Logging Game and octal games, from solved tables")

set(FOREGONE_READY_TABLES "" CACHE PATH
    "A folder with twofour.fgt and logging.fgt. If set, only the runtime is built, and Boost is not needed")
include(CMakeDependentOption)
cmake_dependent_option(FOREGONE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL} "NOT FOREGONE_READY_TABLES" OFF)
option(FOREGONE_BENCHMARKS "Build the benchmarks and their baselines, with the tests" OFF)
option(FOREGONE_INSTALL "Make install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_WERROR "Treat warnings as errors" OFF)
set(FOREGONE_SANITIZE "" CACHE STRING "A list for -fsanitize. With fuzzer-no-link in it, the fuzzers are built")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)

add_subdirectory(base)
add_subdirectory(tables)
add_subdirectory(runtime)
if(NOT FOREGONE_READY_TABLES)
  add_subdirectory(generator)
endif()
if(FOREGONE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(FOREGONE_INSTALL)
  include(cmake/install.cmake)
endif()
