add_library(foregone_tables OBJECT content.cpp format.cpp game.cpp header.cpp
  heap/names.cpp heap/octal.cpp heap/rules.cpp heap/subtraction.cpp twofour/index.cpp)
target_link_libraries(foregone_tables PUBLIC foregone_base)
set_source_files_properties(game.cpp header.cpp heap/names.cpp heap/octal.cpp heap/subtraction.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>) # never hot

# The tables that ship. They are made again only when the generator changes. The two that release 1.0 shipped stay
# in format 1, as programs that have that release linked in still read them.
set(first_games twofour logging)
set(shipped "")
foreach(game ${first_games} kayles dawsons-chess dawsons-kayles)
  set(table "${foregone_TABLES_DIR}/${game}.fgt")
  if(FOREGONE_READY_TABLES)
    set(origin "${FOREGONE_READY_TABLES}/${game}.fgt")
    set(command "${CMAKE_COMMAND}" -E copy "${origin}" "${table}")
    if(NOT game IN_LIST first_games AND NOT EXISTS "${origin}")
      continue()
    endif()
  else()
    set(origin foregone-gen)
    set(command foregone-gen build ${game} -o "${table}")
    if(game IN_LIST first_games)
      list(APPEND command --format 1)
    endif()
  endif()
  add_custom_command(OUTPUT "${table}" COMMAND ${command} DEPENDS "${origin}" VERBATIM)
  list(APPEND shipped "${table}")
endforeach()
set(foregone_SHIPPED_TABLES "${shipped}" CACHE INTERNAL "")
configure_file(digests.txt "${foregone_TABLES_DIR}/digests.txt" COPYONLY)
add_custom_target(foregone_shipped_tables ALL DEPENDS ${shipped})

# The same tables as source, for the program and both libraries.
set(source "${CMAKE_CURRENT_BINARY_DIR}/built_in.cpp")
add_custom_command(OUTPUT "${source}" DEPENDS ${shipped} built_in.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DTABLES=${shipped}" "-DSOURCE=${source}" -P "${CMAKE_CURRENT_SOURCE_DIR}/built_in.cmake")
add_library(foregone_built_in OBJECT "${source}")
add_dependencies(foregone_built_in foregone_shipped_tables)
