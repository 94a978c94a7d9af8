add_library(foregone_os OBJECT cgroup.cpp environment.cpp file.cpp mapping.cpp processor.cpp threads.cpp)
target_link_libraries(foregone_os PUBLIC foregone_base)

# What only programs and writers of files need. It is no part of libforegone.
add_library(foregone_os_extra STATIC atomic_file.cpp child.cpp folder_claim.cpp interruption.cpp keeper.cpp memory.cpp
  program.cpp progress_bar.cpp scratch_folder.cpp)
target_link_libraries(foregone_os_extra PUBLIC foregone_core)
