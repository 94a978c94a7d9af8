add_library(foregone_runtime OBJECT
  table/block_cache.cpp table/search.cpp table/table.cpp table/table_file.cpp
  twofour/analysis.cpp twofour/oracle.cpp twofour/position.cpp
  heap/analysis.cpp heap/length.cpp heap/move.cpp heap/oracle.cpp heap/position.cpp heap/split_search.cpp
  input/formatted_numbers.cpp input/lexer.cpp input/numbers.cpp input/positions.cpp input/source.cpp
  game/analysis.cpp game/open_game.cpp game/position.cpp game/random_position.cpp
  contest/game.cpp contest/strict.cpp
  solve/batch_reader.cpp solve/solve.cpp solve/split_file.cpp solve/survey.cpp
  solve/kernels/heap_fast_path.cpp solve/kernels/same_lines.cpp solve/kernels/twofour_fast_path.cpp
  report/analysis_json.cpp report/analysis_text.cpp report/info.cpp)
target_link_libraries(foregone_runtime PUBLIC foregone_tables)
# Most of the runtime is never hot, and start-up pays for every page of it.
file(GLOB cold_sources cli/*.cpp contest/*.cpp game/*.cpp report/*.cpp
  heap/move.cpp input/formatted_numbers.cpp table/search.cpp table/table*.cpp)
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)

add_library(foregone_interface OBJECT c/boundary.cpp c/positions.cpp c/probes.cpp c/tables.cpp)
target_include_directories(foregone_interface PRIVATE include)

# All of libforegone but its interface and the built-in tables, for the generator that makes those.
set(layers foregone_base foregone_os foregone_tables foregone_runtime)
add_library(foregone_core STATIC)
target_link_libraries(foregone_core PRIVATE ${layers} PUBLIC "${FOREGONE_ZSTD_STATIC}" Threads::Threads ${CMAKE_DL_LIBS})

# libforegone. The programs and the tests link the static one, and see the inside of it too.
add_library(foregone_static STATIC)
add_library(foregone_shared SHARED)
foreach(library foregone_static foregone_shared)
  foreach(objects ${layers} foregone_interface foregone_built_in)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME foregone LINKER_LANGUAGE CXX)
endforeach()

target_link_libraries(foregone_static INTERFACE
  $<BUILD_INTERFACE:${FOREGONE_ZSTD_STATIC}> $<INSTALL_INTERFACE:zstd> ${CMAKE_DL_LIBS}
  $<$<LINK_LANGUAGE:C>:stdc++>)
set_target_properties(foregone_static PROPERTIES EXPORT_NAME static)
add_library(foregone::static ALIAS foregone_static)

target_link_libraries(foregone_shared PRIVATE "${FOREGONE_ZSTD}" Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(foregone_shared PRIVATE
  "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map" LINKER:--gc-sections)
set_target_properties(foregone_shared PROPERTIES
  EXPORT_NAME foregone VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
add_library(foregone::foregone ALIAS foregone_shared)

add_library(foregone_verbs STATIC
  cli/analyze_lines.cpp cli/arguments.cpp cli/drawing.cpp cli/play.cpp cli/position_notes.cpp)
target_link_libraries(foregone_verbs PUBLIC foregone_static Threads::Threads)

add_executable(foregone cli/help.cpp cli/main.cpp)
target_link_libraries(foregone PRIVATE foregone_verbs foregone_os_extra)
if(NOT FOREGONE_SANITIZE)
  # Loading shared libraries would take longer than answering a contest's input.
  target_link_options(foregone PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--as-needed)
endif()
