# Finds the C libraries that atlasbin needs, for its own build and for a game that uses its package.

# Reads the version that a header defines as <macros>_MAJOR, _MINOR and _RELEASE.
function(_atlasbin_header_version result header macros)
  file(READ "${header}" text)
  set(numbers "")
  foreach(part MAJOR MINOR RELEASE)
    if(text MATCHES "define +${macros}_${part} +([0-9]+)")
      list(APPEND numbers ${CMAKE_MATCH_1})
    endif()
  endforeach()
  list(JOIN numbers . version)
  set(${result} "${version}" PARENT_SCOPE)
endfunction()

# Points `target` at the library that was found, whose possible names follow. vcpkg keeps a debug build in
# debug/lib, which a search finds before lib. Where there are both, each configuration gets its own.
function(_atlasbin_locate target library)
  cmake_path(GET library PARENT_PATH folder)
  string(REGEX REPLACE "(/debug)?/lib$" "" prefix "${folder}")
  list(TRANSFORM ARGN APPEND d OUTPUT_VARIABLE debug_names)
  find_library(_atlasbin_debug NAMES ${debug_names} ${ARGN} PATHS "${prefix}/debug/lib"
               NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  find_library(_atlasbin_release NAMES ${ARGN} PATHS "${prefix}/lib" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(_atlasbin_debug AND _atlasbin_release)
    set(library "${_atlasbin_release}")
    set_target_properties(${target} PROPERTIES IMPORTED_LOCATION_DEBUG "${_atlasbin_debug}")
  endif()
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION "${library}")
endfunction()

# Makes the imported target atlasbin::<name> from a header and, optionally, a library, or says why
# not in the variable <problem>. These libraries ship no CMake package, or a different one on each
# system. To use a particular copy, set ATLASBIN_<name>_INCLUDE_DIR and ATLASBIN_<name>_LIBRARY.
function(_atlasbin_try_import problem name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER;PACKAGE;VERSION;VERSION_MACROS" "LIBRARY;SUFFIX")
  set(${problem} "" PARENT_SCOPE)
  if(TARGET atlasbin::${name})
    return()
  endif()
  find_path(ATLASBIN_${name}_INCLUDE_DIR ${arg_HEADER} PATH_SUFFIXES ${arg_SUFFIX})
  set(folder "${ATLASBIN_${name}_INCLUDE_DIR}")
  set(library "")
  if(arg_LIBRARY)
    find_library(ATLASBIN_${name}_LIBRARY NAMES ${arg_LIBRARY})
    set(library "${ATLASBIN_${name}_LIBRARY}")
  endif()
  mark_as_advanced(ATLASBIN_${name}_INCLUDE_DIR ATLASBIN_${name}_LIBRARY)
  string(REPLACE "_" " " title ${name})
  if(NOT folder OR (arg_LIBRARY AND NOT library))
    set(${problem} "atlasbin needs ${title}. Install it (${arg_PACKAGE} on Debian and Ubuntu), \
or add its prefix to CMAKE_PREFIX_PATH." PARENT_SCOPE)
    return()
  endif()
  if(DEFINED arg_VERSION)
    _atlasbin_header_version(version "${folder}/${arg_HEADER}" ${arg_VERSION_MACROS})
    if(version VERSION_LESS arg_VERSION)
      set(${problem} "atlasbin needs ${title} ${arg_VERSION} or later, but ${folder}/${arg_HEADER} is version \
${version}. Upgrade it, or set ATLASBIN_${name}_INCLUDE_DIR to a newer copy's folder." PARENT_SCOPE)
      return()
    endif()
  endif()
  if(library)
    add_library(atlasbin::${name} UNKNOWN IMPORTED GLOBAL)
    _atlasbin_locate(atlasbin::${name} "${library}" ${arg_LIBRARY})
  else()
    add_library(atlasbin::${name} INTERFACE IMPORTED GLOBAL)
  endif()
  target_include_directories(atlasbin::${name} INTERFACE "${folder}")
endfunction()

# The same for a library that the build cannot do without.
function(_atlasbin_import)
  _atlasbin_try_import(reason ${ARGV})
  if(reason)
    message(FATAL_ERROR "${reason}")
  endif()
endfunction()

# What a game links. Outside set_allocator(), the runtime calls only the stable API of zstd 1.4.0.
set(_atlasbin_zstd zstd HEADER zstd.h LIBRARY zstd zstd_static PACKAGE libzstd-dev
                   VERSION 1.4.0 VERSION_MACROS ZSTD_VERSION)
