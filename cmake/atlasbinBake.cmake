# atlasbin_bake(). README.md in this folder is its manual.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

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

# The baker refuses to replace a source, but the clean target would still delete it.
function(_atlasbin_refuse_source path mark)
  if(NOT EXISTS "${path}" OR path MATCHES "\\.atlasbin$")
    return()
  endif()
  file(STRINGS "${path}" text LIMIT_INPUT 4096)
  string(FIND "${text}" "${mark}" whole)
  string(FIND "${mark}" "${text}" cut_short)
  if(whole EQUAL -1 AND cut_short EQUAL -1)
    message(FATAL_ERROR "${path} is not an earlier output of atlasbin, so it will not be replaced. "
                        "Choose another path, or delete the file.")
  endif()
endfunction()

function(atlasbin_bake target)
  math(EXPR last "${ARGC} - 1")
  foreach(position RANGE ${last})
    set(probe "${ARGV${position}};end")
    list(GET probe -1 probe)
    if(NOT probe STREQUAL "end")
      message(FATAL_ERROR "A CMake list cannot hold ${ARGV${position}}, as its brackets do not pair up. "
                          "In a pattern, write ? for a bracket itself.")
    endif()
  endforeach()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;HEADER;C_HEADER;NAMESPACE"
                        "INPUTS;EXCLUDE;KEEP;GROUP;OPTIONS;DEPENDS")
  _atlasbin_check_arguments(atlasbin_bake INPUTS OUTPUT)
  _atlasbin_baker(baker)
  _atlasbin_absolute_options(options ${arg_OPTIONS})
  _atlasbin_make_absolute(arg_OUTPUT "${CMAKE_CURRENT_BINARY_DIR}")
  set(own_files "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}")
  set(stamp "${own_files}.stamp")
  if(arg_OUTPUT MATCHES "\\$<")
    set(stamp "${own_files}-$<CONFIG>.stamp")
  endif()

  set(inputs "")
  foreach(input IN LISTS arg_INPUTS)
    _atlasbin_make_absolute(input "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND inputs "${input}")
  endforeach()
  foreach(keyword EXCLUDE KEEP GROUP)
    string(TOLOWER "--${keyword}=" flag)
    list(TRANSFORM arg_${keyword} PREPEND "${flag}")
    list(APPEND options ${arg_${keyword}})
  endforeach()
  if(arg_HEADER)
    _atlasbin_make_absolute(arg_HEADER "${CMAKE_CURRENT_BINARY_DIR}")
    list(APPEND options --header "${arg_HEADER}")
  endif()
  if(arg_C_HEADER)
    _atlasbin_make_absolute(arg_C_HEADER "${CMAKE_CURRENT_BINARY_DIR}")
    list(APPEND options --c-header "${arg_C_HEADER}")
  endif()
  _atlasbin_refuse_source("${arg_OUTPUT}" "ATLB")
  foreach(header IN LISTS arg_HEADER arg_C_HEADER)
    _atlasbin_refuse_source("${header}" "Made by atlasbin bake")
  endforeach()
  if(arg_NAMESPACE)
    list(APPEND options --namespace "${arg_NAMESPACE}")
  endif()

  # A build tool only compares times, so the command runs on every build and the baker decides.
  # Whatever it leaves untouched, the header above all, causes no further work.
  # Without even an empty command, Ninja would date this file by the DEPENDS targets.
  add_custom_command(OUTPUT "${own_files}.always" COMMAND "" COMMENT "")
  set_source_files_properties("${own_files}.always" PROPERTIES SYMBOLIC ON)
  # Ninja needs a line to show. Make would start a process to print it, on every build.
  set(comment "")
  if(NOT CMAKE_GENERATOR MATCHES "Makefiles")
    cmake_path(GET arg_OUTPUT FILENAME name)
    set(comment "Checking ${name}")
  endif()
  add_custom_command(
    OUTPUT "${arg_OUTPUT}"
    BYPRODUCTS "${stamp}" ${arg_HEADER} ${arg_C_HEADER}
    COMMAND "${baker}" bake ${inputs} -o "${arg_OUTPUT}" --stamp "${stamp}" ${options}
    DEPENDS "${own_files}.always" "${baker}" ${arg_DEPENDS}
    COMMENT "${comment}"
    VERBATIM)

  # With a source, an interface library is a real target: part of `all`, and the command's one owner.
  add_library(${target} INTERFACE "${arg_OUTPUT}")
  set_target_properties(${target} PROPERTIES ATLASBIN_FILE "${arg_OUTPUT}")
  foreach(header IN LISTS arg_HEADER arg_C_HEADER)
    cmake_path(GET header PARENT_PATH header_folder)
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
    target_link_libraries(${target} INTERFACE atlasbin::runtime)
  endforeach()
endfunction()

cmake_policy(POP)
