add_library(foregone_os OBJECT cgroup.cpp environment.cpp file.cpp mapping.cpp processor.cpp threads.cpp)
target_link_libraries(foregone_os PUBLIC foregone_base)

# The rest is what only programs and writers of files need. It is no part of libforegone.
file(GLOB extra CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
get_target_property(in_library foregone_os SOURCES)
list(REMOVE_ITEM extra ${in_library})
add_library(foregone_os_extra STATIC ${extra})
target_link_libraries(foregone_os_extra PUBLIC foregone_core)
target_compile_options(foregone_os_extra PRIVATE ${optimise_for_size})

set_target_properties(foregone_os foregone_os_extra PROPERTIES UNITY_BUILD ${unity} UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(program.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # the runtime links only this
