# Makes the imported target atlasbin::<name> from a header and, optionally, a library. These
# libraries ship no CMake package, or a different one on each system. To use a particular copy,
# set ATLASBIN_<name>_INCLUDE_DIR and ATLASBIN_<name>_LIBRARY.
function(_atlasbin_import name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;PACKAGE" "LIBRARY;SUFFIX")
  if(TARGET atlasbin::${name})
    return()
  endif()
  find_path(ATLASBIN_${name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_SUFFIX})
  set(library "")
  if(arg_LIBRARY)
    find_library(ATLASBIN_${name}_LIBRARY NAMES ${arg_LIBRARY})
    set(library "${ATLASBIN_${name}_LIBRARY}")
  endif()
  mark_as_advanced(ATLASBIN_${name}_INCLUDE_DIR ATLASBIN_${name}_LIBRARY)
  if(NOT ATLASBIN_${name}_INCLUDE_DIR OR (arg_LIBRARY AND NOT library))
    message(FATAL_ERROR "atlasbin needs ${name}. Install it (${arg_PACKAGE} on Debian and Ubuntu), "
                        "or add its prefix to CMAKE_PREFIX_PATH.")
  endif()
  add_library(atlasbin::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(atlasbin::${name} INTERFACE "${ATLASBIN_${name}_INCLUDE_DIR}")
  target_link_libraries(atlasbin::${name} INTERFACE ${library})
endfunction()

_atlasbin_import(zstd HEADER zstd.h LIBRARY zstd zstd_static PACKAGE libzstd-dev)
