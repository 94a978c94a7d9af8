add_library(foregone_generator STATIC
  build.cpp cases.cpp export_csv.cpp memory.cpp verify.cpp
  twofour/build.cpp twofour/row_solver.cpp twofour/threshold.cpp twofour/verify.cpp
  heap/build.cpp heap/heap_solver.cpp heap/mex_search.cpp heap/period.cpp heap/sparse_space.cpp heap/verify.cpp
  store/atomic_file.cpp store/block_writer.cpp store/checkpoint.cpp
  draw/openings.cpp draw/values.cpp)
target_link_libraries(foregone_generator PUBLIC foregone_static PRIVATE Threads::Threads Boost::serialization)

add_executable(foregone-gen cli/main.cpp cli/options.cpp cli/progress_bar.cpp)
target_link_libraries(foregone-gen PRIVATE foregone_program foregone_generator Boost::program_options)
