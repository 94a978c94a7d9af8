# The solvers need neither Boost nor files.
add_library(foregone_solvers STATIC
  twofour/row_solver.cpp twofour/solve.cpp twofour/threshold.cpp
  heap/bookmark.cpp heap/census.cpp heap/checker.cpp heap/cover.cpp heap/guesser.cpp heap/heap_solver.cpp
  heap/history.cpp heap/mex_search.cpp heap/option_sets.cpp heap/period.cpp heap/period_search.cpp
  heap/period_watch.cpp heap/replay.cpp heap/solve.cpp)
target_link_libraries(foregone_solvers PUBLIC foregone_core)

add_library(foregone_generator STATIC
  verify/heap.cpp verify/heap_values.cpp verify/reach.cpp verify/twofour.cpp verify/verify.cpp
  store/block_writer.cpp store/build.cpp store/checkpoint.cpp store/find_period.cpp store/heap_build.cpp
  store/heap_parts.cpp store/heap_table.cpp store/twofour_build.cpp
  export/cases.cpp export/export.cpp export/openings.cpp export/values.cpp)
target_link_libraries(foregone_generator PUBLIC foregone_solvers foregone_os_extra PRIVATE Boost::serialization)

add_executable(foregone-gen cli/arguments.cpp cli/main.cpp cli/period_report.cpp cli/verbs.cpp)
target_link_libraries(foregone-gen PRIVATE foregone_generator Boost::program_options)
