# foregone_embed_text(VARIABLE NAME FILE) appends {"NAME", "the file's text"} to C++ initialisers in the variable.
function(foregone_embed_text variable name source)
  file(READ "${source}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  set(${variable} "${${variable}}{\"${name}\", R\"embedded(${text})embedded\"},\n" PARENT_SCOPE)
endfunction()
