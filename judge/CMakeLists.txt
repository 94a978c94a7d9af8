# Each folder of problems/ is laid out as its package is. Its files, and the game's sample, become a table in
# the program.
set(entries "")
function(embed game path source)
  file(READ "${source}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  set(entries "${entries}{\"${game}\", \"${path}\", R\"embedded(${text})embedded\"},\n" PARENT_SCOPE)
endfunction()

add_custom_target(foregone_problem_programs)
foreach(game twofour logging)
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/problems/${game}")
  embed(${game} data/sample/1.in "${PROJECT_SOURCE_DIR}/examples/${game}.txt")
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.cpp" "${folder}/*.tex" "${folder}/*.yaml")
  foreach(path ${paths})
    embed(${game} ${path} "${folder}/${path}")
    if(FOREGONE_TESTS AND path MATCHES "([^/]+)\\.cpp$")
      # For the tests and the linter, in the oldest C++ that a judge may have.
      set(program ${game}_${CMAKE_MATCH_1})
      add_executable(${program} EXCLUDE_FROM_ALL "${folder}/${path}")
      set_target_properties(${program} PROPERTIES CXX_STANDARD 11 RUNTIME_OUTPUT_DIRECTORY problems)
      add_dependencies(foregone_problem_programs ${program})
    endif()
  endforeach()
endforeach()
configure_file(package/sources.cpp.in sources.cpp @ONLY)

add_library(foregone_judge STATIC
  sets/batch.cpp sets/exposing.cpp sets/heap_set.cpp sets/test_set.cpp
  check/check.cpp check/command.cpp check/report.cpp check/shrink.cpp check/smaller.cpp check/trial.cpp
  check/why.cpp
  package/package.cpp "${CMAKE_CURRENT_BINARY_DIR}/sources.cpp")
target_link_libraries(foregone_judge PUBLIC foregone_verbs foregone_os_extra)

add_executable(foregone-judge cli/help.cpp cli/main.cpp)
target_link_libraries(foregone-judge PRIVATE foregone_judge)
add_dependencies(foregone_product foregone-judge)
