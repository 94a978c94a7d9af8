# The generator keeps its asserts in every build. None is in an inner loop.
add_compile_options(-UNDEBUG)

# The solvers need neither Boost nor files.
add_library(foregone_solvers STATIC)
foregone_add_folders(foregone_solvers twofour heap)
target_link_libraries(foregone_solvers PUBLIC foregone_core)

add_library(foregone_generator STATIC)
foregone_add_folders(foregone_generator rules verify store pattern export)
target_link_libraries(foregone_generator PUBLIC foregone_solvers foregone_os_extra PRIVATE Boost::serialization)
target_compile_options(foregone_generator PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(foregone-gen)
foregone_add_folders(foregone-gen cli)
target_link_libraries(foregone-gen PRIVATE foregone_generator Boost::program_options)
target_compile_options(foregone-gen PRIVATE ${optimise_for_size})
