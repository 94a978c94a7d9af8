# The install and the packages. Every path in them is relative, so the tree can be moved.
include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/foregone")
set(tables_dir share/foregone) # the runtime looks in ../share/foregone from itself

set(programs foregone)
if(TARGET foregone-gen)
  list(APPEND programs foregone-gen)
endif()
install(TARGETS ${programs})
foreach(program ${programs})
  install(FILES packaging/${program}.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES packaging/foregone.bash DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
          RENAME ${program})
endforeach()
install(FILES ${foregone_SHIPPED_TABLES} tables/digests.txt
        DESTINATION ${tables_dir})
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

install(TARGETS foregone_shared foregone_static EXPORT foregone-targets)
install(DIRECTORY runtime/include/foregone TYPE INCLUDE)
install(EXPORT foregone-targets NAMESPACE foregone:: DESTINATION "${package_dir}")
configure_package_config_file(packaging/foregone-config.cmake.in foregone-config.cmake
                              INSTALL_DESTINATION "${package_dir}" PATH_VARS tables_dir)
write_basic_package_version_file(foregone-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/foregone-config.cmake" "${PROJECT_BINARY_DIR}/foregone-config-version.cmake"
        DESTINATION "${package_dir}")

file(RELATIVE_PATH up_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" up_to_prefix "${up_to_prefix}")
configure_file(packaging/foregone.pc.in foregone.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/foregone.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

# The notices of the libraries that are linked in come from the very packages that were linked.
set(notices zstd libzstd-dev xxhash libxxhash-dev gcc-runtime libstdc++6)
if(TARGET foregone-gen)
  list(APPEND notices boost libboost-program-options${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
endif()
while(notices)
  list(POP_FRONT notices library package)
  find_file(FOREGONE_NOTICE_${library} NAMES doc/${package}/copyright licenses/${library}/LICENSE PATH_SUFFIXES share)
  if(FOREGONE_NOTICE_${library})
    file(REAL_PATH "${FOREGONE_NOTICE_${library}}" notice)
    install(FILES "${notice}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME ${library}.txt)
  else()
    message(WARNING "No licence notice for ${library}. Set FOREGONE_NOTICE_${library} before you ship binaries.")
  endif()
endwhile()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The foregone maintainers")
set(CPACK_PACKAGE_VENDOR foregone)
set(CPACK_PACKAGE_DESCRIPTION "A runtime, a C library and a table generator, with the two tables that ship.")
set(CPACK_PACKAGE_FILE_NAME "foregone-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libzstd-dev) # for the static library
include(CPack)
