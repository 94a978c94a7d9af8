# Settings for this project's targets. None of them reaches a project that embeds this one.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder has the shape of an install, so the programs find their tables in the same way. A
# generator expression stops a multi-config generator from adding a folder for each configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib>")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib>")
set(foregone_TABLES_DIR "${PROJECT_BINARY_DIR}/share/foregone" CACHE INTERNAL "")
if(NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # for a shared Boost or zstd outside the system's folders
endif()

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_definitions(FOREGONE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -ffunction-sections -fdata-sections)
if(FOREGONE_WERROR)
  add_compile_options(-Werror)
endif()
if(FOREGONE_SANITIZE)
  add_compile_options(-fsanitize=${FOREGONE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${FOREGONE_SANITIZE})
endif()
