# foregone_embed_table(<target> <name> GAME <game> [OPTIONS <option>...])
# foregone_embed_table(<target> <name> RULES <file> [DEFINES <NAME=VALUE>...] [OPTIONS <option>...])
#
# Makes a table at build time, with `foregone-gen build` and the options, and links its bytes into the target. The
# target's C or C++ sources may include "<name>.h", which declares the array <name> and its length <name>_size.
# FOREGONE_GENERATOR names another foregone-gen, as cross-compiling needs. docs/shipping.md has more.
cmake_policy(VERSION 3.10...3.22)

# At build time this file is run as a script, to write the source that includes the table. The checksum makes the
# source change with the table, for the sake of compiler caches.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  file(SHA256 "${TABLE}" checksum)
  file(CONFIGURE OUTPUT "${SOURCE}" CONTENT [[
__asm__(".pushsection .rodata\n"
        ".globl @NAME@, @NAME@_size\n"
        ".hidden @NAME@, @NAME@_size\n"
        ".ident \"@NAME@ @checksum@\"\n"
        ".balign 16\n"
        "@NAME@: .incbin \"@TABLE@\"\n"
        "1: .balign 8\n"
        "@NAME@_size: .quad 1b - @NAME@\n"
        ".popsection");
]] @ONLY)
  file(TOUCH "${SOURCE}") # even if it is the same, it is now newer than the table
  return()
endif()

function(foregone_embed_table target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "GAME;RULES" "DEFINES;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "foregone_embed_table does not take: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT name MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    message(FATAL_ERROR "foregone_embed_table: the name '${name}' must be a C identifier")
  elseif((DEFINED arg_GAME AND DEFINED arg_RULES) OR NOT (DEFINED arg_GAME OR DEFINED arg_RULES))
    message(FATAL_ERROR "foregone_embed_table needs either GAME or RULES")
  elseif(DEFINED arg_DEFINES AND NOT DEFINED arg_RULES)
    message(FATAL_ERROR "foregone_embed_table: DEFINES goes with RULES")
  endif()

  if(FOREGONE_GENERATOR)
    set(generator "${FOREGONE_GENERATOR}")
  elseif(TARGET foregone-gen AND NOT CMAKE_CROSSCOMPILING)
    set(generator "$<TARGET_FILE:foregone-gen>")
  else()
    message(FATAL_ERROR "foregone_embed_table needs a foregone-gen that runs here: set FOREGONE_GENERATOR to its path")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/foregone_tables/${target}")
  set(table "${folder}/${name}.fgt")
  if(DEFINED arg_GAME)
    set(make_table COMMAND "${generator}" build "${arg_GAME}" -o "${table}" ${arg_OPTIONS})
  else()
    # The rules are compiled for this machine. The compiler also lists the files that they include.
    get_filename_component(rules "${arg_RULES}" ABSOLUTE)
    list(TRANSFORM arg_DEFINES PREPEND -D)
    set(compiler c++)
    if(CMAKE_CXX_COMPILER_LOADED AND NOT CMAKE_CROSSCOMPILING)
      set(compiler "${CMAKE_CXX_COMPILER}")
    endif()
    set(make_table
      COMMAND "${CMAKE_COMMAND}" -E env "CXX=${compiler}"
              "${generator}" build "${rules}" -o "${table}" ${arg_DEFINES} ${arg_OPTIONS}
      COMMAND "${compiler}" -std=c++20 -x c++ "${rules}" ${arg_DEFINES} -MM -MQ "${table}" -MF "${table}.d"
              -isystem "$<TARGET_PROPERTY:foregone::foregone,INTERFACE_INCLUDE_DIRECTORIES>"
      DEPFILE "${table}.d" DEPENDS "${rules}")
  endif()
  add_custom_command(OUTPUT "${table}" ${make_table} DEPENDS "${generator}" COMMENT "Solving ${name}" VERBATIM)

  set(source "${folder}/${name}.c")
  if(NOT CMAKE_C_COMPILER_LOADED)
    string(APPEND source pp)
  endif()
  add_custom_command(OUTPUT "${source}" DEPENDS "${table}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DTABLE=${table}" "-DSOURCE=${source}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
  file(CONFIGURE OUTPUT "${folder}/${name}.h" CONTENT [[
#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern "C" {
#endif
extern const unsigned char @name@[];
extern const size_t @name@_size;
#ifdef __cplusplus
}
#endif
]] @ONLY)

  # A library of its own, since a custom command serves only the targets of the folder that has it. Link-time
  # optimisation cannot see symbols that are defined in assembly.
  add_library(${target}_${name} OBJECT "${source}")
  target_compile_options(${target}_${name} PRIVATE -fno-lto)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${name}>)
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
