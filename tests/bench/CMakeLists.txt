find_package(benchmark REQUIRED)

add_executable(probe_benchmark probe_benchmark.cpp)
target_link_libraries(probe_benchmark PRIVATE foregone_shared benchmark::benchmark)

set(programs probe_benchmark)
foreach(game twofour logging octal)
  add_executable(${game}_baseline ${game}_baseline.cpp)
  list(APPEND programs ${game}_baseline)
endforeach()
set_target_properties(${programs} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")

add_custom_target(foregone_benchmarks)
add_dependencies(foregone_benchmarks foregone_product ${programs})
