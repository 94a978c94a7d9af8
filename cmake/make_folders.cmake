# Run by an install. Makes the missing ones of `folders` readable by all, and leaves the others as they are.
foreach(folder ${folders})
  cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/")
  execute_process(COMMAND sh -c [[umask 022 && mkdir -p -- "$0"]] "$ENV{DESTDIR}${folder}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
