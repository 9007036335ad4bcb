# atlasbin_bake(). README.md in this folder is its manual.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)  # Includes CMP0116, under which CMake adapts a depfile to the generator.

# The command that runs the baker. It also serves as a dependency.
function(_atlasbin_baker result)
  if(ATLASBIN_BAKER)
    set(${result} "${ATLASBIN_BAKER}" PARENT_SCOPE)
  elseif(TARGET atlasbin::baker AND NOT CMAKE_CROSSCOMPILING)
    set(${result} "$<TARGET_FILE:atlasbin::baker>" PARENT_SCOPE)
  else()
    message(FATAL_ERROR "atlasbin has no baker that runs on this machine. "
                        "Set ATLASBIN_BAKER to the full path of one.")
  endif()
endfunction()

# A leading generator expression is taken to give a full path, unless it is $<CONFIG>.
function(_atlasbin_make_absolute variable base)
  if(NOT "${${variable}}" MATCHES "^\\$<" OR "${${variable}}" MATCHES "^\\$<CONFIG>")
    cmake_path(ABSOLUTE_PATH ${variable} BASE_DIRECTORY "${base}" NORMALIZE)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endif()
endfunction()

function(_atlasbin_check_arguments function)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${function}() does not know the arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  foreach(keyword IN LISTS ARGN)
    if("${arg_${keyword}}" STREQUAL "")
      message(FATAL_ERROR "${function}() needs ${keyword}.")
    endif()
  endforeach()
endfunction()

# Folders among the options are relative to the source folder, as INPUTS are.
function(_atlasbin_absolute_options result)
  set(options "")
  set(previous "")
  foreach(option IN LISTS ARGN)
    if(previous MATCHES "^(-I|--include|--root)$")
      _atlasbin_make_absolute(option "${CMAKE_CURRENT_SOURCE_DIR}")
    elseif(option MATCHES "^(-I|--include=|--root=)(.+)$")
      set(flag "${CMAKE_MATCH_1}")
      set(folder "${CMAKE_MATCH_2}")
      _atlasbin_make_absolute(folder "${CMAKE_CURRENT_SOURCE_DIR}")
      set(option "${flag}${folder}")
    endif()
    list(APPEND options "${option}")
    set(previous "${option}")
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# What Makefile generators need after each bake.
function(_atlasbin_makefile_commands result target depfile output header)
  # They add each new depfile to this cache, and would rebake for ever once a listed file is gone.
  set(commands COMMAND "${CMAKE_COMMAND}" -E rm -f
      "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  if(header)
    # They do not notice a deleted byproduct, unless the output depends on it.
    string(REPLACE " " "\\ " output "${output}")
    string(REPLACE " " "\\ " header "${header}")
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E echo "${output}: ${header}" >> "${depfile}")
  endif()
  set(${result} "${commands}" PARENT_SCOPE)
endfunction()

function(atlasbin_bake target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;HEADER;NAMESPACE" "INPUTS;OPTIONS;DEPENDS")
  _atlasbin_check_arguments(atlasbin_bake INPUTS OUTPUT)
  _atlasbin_baker(baker)
  _atlasbin_absolute_options(options ${arg_OPTIONS})
  _atlasbin_make_absolute(arg_OUTPUT "${CMAKE_CURRENT_BINARY_DIR}")
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.d")
  if(arg_OUTPUT MATCHES "\\$<")
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}-$<CONFIG>.d")
  endif()

  set(inputs "")
  foreach(input IN LISTS arg_INPUTS)
    _atlasbin_make_absolute(input "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND inputs "${input}")
  endforeach()
  if(arg_HEADER)
    _atlasbin_make_absolute(arg_HEADER "${CMAKE_CURRENT_BINARY_DIR}")
    list(APPEND options --header "${arg_HEADER}")
  endif()
  if(arg_NAMESPACE)
    list(APPEND options --namespace "${arg_NAMESPACE}")
  endif()
  set(after "")
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    _atlasbin_makefile_commands(after ${target} "${depfile}" "${arg_OUTPUT}" "${arg_HEADER}")
  endif()

  # The header is a byproduct, not an output, so that it may stay untouched.
  cmake_path(GET arg_OUTPUT FILENAME name)
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    BYPRODUCTS ${arg_HEADER}
    COMMAND "${baker}" bake ${inputs} -o "${arg_OUTPUT}" --depfile "${depfile}" ${options}
    ${after}
    DEPENDS "${baker}" ${arg_DEPENDS}
    DEPFILE "${depfile}"
    COMMENT "Baking ${name}"
    VERBATIM)

  # With a source, an interface library is a real target: part of `all`, and the command's one owner.
  add_library(${target} INTERFACE "${arg_OUTPUT}")
  set_target_properties(${target} PROPERTIES ATLASBIN_FILE "${arg_OUTPUT}")
  if(arg_HEADER)
    cmake_path(GET arg_HEADER PARENT_PATH header_folder)
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
    target_link_libraries(${target} INTERFACE atlasbin::runtime)
  endif()
endfunction()

cmake_policy(POP)
