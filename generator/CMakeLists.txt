# The solvers need neither Boost nor files.
add_library(foregone_solvers STATIC
  twofour/row_solver.cpp twofour/solve.cpp twofour/threshold.cpp
  heap/heap_solver.cpp heap/mex_search.cpp heap/period.cpp heap/solve.cpp heap/sparse_space.cpp)
target_link_libraries(foregone_solvers PUBLIC foregone_core)

add_library(foregone_generator STATIC
  verify/heap.cpp verify/twofour.cpp verify/verify.cpp
  store/block_writer.cpp store/build.cpp store/checkpoint.cpp store/heap_build.cpp store/heap_table.cpp
  store/twofour_build.cpp
  export/cases.cpp export/export.cpp export/openings.cpp export/values.cpp)
target_link_libraries(foregone_generator PUBLIC foregone_solvers foregone_os_extra PRIVATE Boost::serialization)

add_executable(foregone-gen cli/main.cpp cli/options.cpp)
target_link_libraries(foregone-gen PRIVATE foregone_generator Boost::program_options)
