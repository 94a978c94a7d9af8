# The notices of the libraries that are linked in, from the very packages that were linked, in notices_dir.
set(notices_dir "${PROJECT_BINARY_DIR}/notices")

# add_notice(LIBRARY DEBIAN_PACKAGE [FIRST_WORDS LAST_WORDS])
function(add_notice library package)
  find_file(FOREGONE_NOTICE_${library} NAMES doc/${package}/copyright licenses/${library}/LICENSE
            licenses/${library}/LICENSE_1_0.txt PATH_SUFFIXES share)
  if(NOT FOREGONE_NOTICE_${library})
    message(WARNING "No licence notice for ${library}. Set FOREGONE_NOTICE_${library} before you ship binaries.")
    return()
  endif()
  file(READ "${FOREGONE_NOTICE_${library}}" text)
  if(ARGN)
    string(FIND "${text}" "${ARGV2}" start)
    if(start GREATER 0)
      string(SUBSTRING "${text}" ${start} -1 text)
      string(REGEX REPLACE "(${ARGV3}).*" "\\1\n" text "${text}")
    endif()
  endif()
  file(WRITE "${notices_dir}/${library}.txt" "${text}")
endfunction()

add_notice(zstd libzstd-dev)
add_notice(xxhash libxxhash-dev)
add_notice(gcc-runtime libstdc++6)
if(TARGET foregone-judge AND FOREGONE_MINIZIP MATCHES "\\.a$")
  add_notice(minizip libminizip-dev)
endif()
if(TARGET foregone-gen AND Boost_USE_STATIC_LIBS)
  # Debian's file has 2 MB on every file of Boost. The two libraries that are linked need only its licence.
  add_notice(boost libboost-program-options${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev
             "Boost Software License - Version 1.0" "DEALINGS IN THE SOFTWARE\\.")
endif()
