# Run by CPack on the staged tree. Debian's policy wants a changelog, and it and the man pages compressed.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(prefix "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
execute_process(COMMAND chmod 755 "${prefix}" COMMAND_ERROR_IS_FATAL ANY) # CPack made it, under the umask
set(share "${prefix}/share")
set(changelog "${share}/doc/foregone/changelog")
configure_file("${CMAKE_CURRENT_LIST_DIR}/changelog.in" "${changelog}" @ONLY NO_SOURCE_PERMISSIONS)
file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)
