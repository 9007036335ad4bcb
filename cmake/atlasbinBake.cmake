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

# Makes the path in `variable` absolute. One that starts with a generator expression is taken to be so
# already, unless that is $<CONFIG>.
function(_atlasbin_make_absolute variable base)
  if(NOT "${${variable}}" MATCHES "^\\$<" OR "${${variable}}" MATCHES "^\\$<CONFIG>")
    cmake_path(ABSOLUTE_PATH ${variable} BASE_DIRECTORY "${base}" NORMALIZE)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endif()
endfunction()

# Stops unless the caller parsed all its arguments into arg_*, and has a value for each keyword given here.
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

# CMake splits $<1:a;b> into two list elements at its semicolon. This joins such pieces again.
function(_atlasbin_whole_expressions result)
  set(elements "")
  set(element "")
  foreach(piece IN LISTS ARGN)
    string(APPEND element "${piece}")
    string(REGEX MATCHALL "\\$<" opened "${element}")
    string(REGEX MATCHALL ">" closed "${element}")
    list(LENGTH opened opened)
    list(LENGTH closed closed)
    if(opened GREATER closed)
      string(APPEND element "$<SEMICOLON>")
    else()
      list(APPEND elements "${element}")
      set(element "")
    endif()
  endforeach()
  set(${result} ${elements} ${element} PARENT_SCOPE)
endfunction()

# Appends `value` to a list, after `prefix`. A generator expression may give any number of words, even
# none, and each of them gets the prefix.
function(_atlasbin_append_words list prefix value)
  if(value MATCHES "\\$<")
    string(REPLACE ">" "$<ANGLE-R>" prefix "${prefix}")
    string(REPLACE "," "$<COMMA>" prefix "${prefix}")
    set(is_empty "$<STREQUAL:$<JOIN:$<1:${value}>,>,>")
    set(${list} ${${list}} "$<$<NOT:${is_empty}>:${prefix}$<JOIN:$<1:${value}>,$<SEMICOLON>${prefix}>>" PARENT_SCOPE)
  else()
    set(${list} ${${list}} "${prefix}${value}" PARENT_SCOPE)
  endif()
endfunction()

# The same for paths. Relative ones are taken from the current source folder.
function(_atlasbin_append_paths list prefix value)
  if(value MATCHES "^\\$<")
    set(absolute "^([/\\\\]|[A-Za-z]:)")
    _atlasbin_append_words(${list} "${prefix}${CMAKE_CURRENT_SOURCE_DIR}/" "$<FILTER:$<1:${value}>,EXCLUDE,${absolute}>")
    _atlasbin_append_words(${list} "${prefix}" "$<FILTER:$<1:${value}>,INCLUDE,${absolute}>")
  else()
    _atlasbin_make_absolute(value "${CMAKE_CURRENT_SOURCE_DIR}")
    _atlasbin_append_words(${list} "${prefix}" "${value}")
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# The baker runs in the binary folder, so each path among OPTIONS is made absolute, as INPUTS are.
function(_atlasbin_absolute_options result)
  set(options "")
  set(flag "")
  set(long_flags "--include|--root|--rules|--layout-from|--cache")
  foreach(option IN LISTS ARGN)
    string(REGEX REPLACE "^-I(.)" "--include=\\1" option "${option}")
    string(REGEX REPLACE "^-I$" "--include" option "${option}")
    if(flag)
      _atlasbin_append_paths(options "${flag}=" "${option}")
      set(flag "")
    elseif(option MATCHES "^(${long_flags})$")
      set(flag "${option}")
    elseif(option MATCHES "^(${long_flags})=(.+)$")
      _atlasbin_append_paths(options "${CMAKE_MATCH_1}=" "${CMAKE_MATCH_2}")
    else()
      # A flag and its path may lie inside a generator expression, as in $<$<CONFIG:Debug>:-I extra>.
      # The path is relative unless it starts with a slash, a drive letter or another expression.
      set(gap "\\$<SEMICOLON>")
      string(REGEX REPLACE "(([>1]:|,|${gap})(-I|(-I|${long_flags})(=|${gap})))([^/\\$=][^:])"
             "\\1${CMAKE_CURRENT_SOURCE_DIR}/\\6" option "${option}")
      list(APPEND options "${option}")
    endif()
  endforeach()
  set(${result} ${options} ${flag} PARENT_SCOPE)
endfunction()

# The baker refuses to replace a source, but the clean target would still delete it. `mark` matches
# the start of an earlier output, in hexadecimal.
function(_atlasbin_refuse_source path mark)
  if(NOT EXISTS "${path}")
    return()
  endif()
  file(READ "${path}" start LIMIT 64 HEX)
  if(NOT start MATCHES "^$|^${mark}")
    message(FATAL_ERROR "${path} is not an earlier output of atlasbin, so it will not be replaced. "
                        "Choose another path, or delete the file.")
  endif()
endfunction()

function(atlasbin_bake target)
  # In a list, an unpaired bracket hides the semicolons after it, and so swallows the next elements.
  math(EXPR last "${ARGC} - 1")
  foreach(position RANGE ${last})
    set(probe "${ARGV${position}};end")
    list(GET probe -1 probe)
    if(NOT probe STREQUAL "end")
      message(FATAL_ERROR "A CMake list cannot hold ${ARGV${position}}, as its brackets do not pair up. "
                          "In a pattern, write ? for a bracket itself.")
    endif()
  endforeach()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;HEADER;C_HEADER;NAMESPACE;LAYOUT_FROM"
                        "INPUTS;RULES;EXCLUDE;KEEP;GROUP;OPTIONS;DEPENDS")
  _atlasbin_check_arguments(atlasbin_bake INPUTS OUTPUT)
  _atlasbin_baker(baker)
  foreach(keyword INPUTS RULES LAYOUT_FROM EXCLUDE KEEP GROUP OPTIONS)
    _atlasbin_whole_expressions(arg_${keyword} ${arg_${keyword}})
  endforeach()
  _atlasbin_absolute_options(options ${arg_OPTIONS})
  _atlasbin_make_absolute(arg_OUTPUT "${CMAKE_CURRENT_BINARY_DIR}")
  set(own_files "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}")
  set(stamp "${own_files}.stamp")
  if(arg_OUTPUT MATCHES "\\$<")
    set(stamp "${own_files}-$<CONFIG>.stamp")
  endif()

  set(inputs "")
  foreach(input IN LISTS arg_INPUTS)
    _atlasbin_append_paths(inputs "" "${input}")
  endforeach()
  foreach(file IN LISTS arg_RULES)
    _atlasbin_append_paths(options --rules= "${file}")
  endforeach()
  if(arg_LAYOUT_FROM)
    _atlasbin_append_paths(options --layout-from= "${arg_LAYOUT_FROM}")
  endif()
  if(NOT arg_OPTIONS MATCHES "(^|[;:,>])--cache")
    list(APPEND options "--cache=${own_files}.cache")
  endif()
  foreach(keyword EXCLUDE KEEP GROUP NAMESPACE)
    string(TOLOWER "--${keyword}=" flag)
    foreach(value IN LISTS arg_${keyword})
      _atlasbin_append_words(options ${flag} "${value}")
    endforeach()
  endforeach()
  if(arg_HEADER)
    _atlasbin_make_absolute(arg_HEADER "${CMAKE_CURRENT_BINARY_DIR}")
    _atlasbin_append_words(options --header= "${arg_HEADER}")
  endif()
  if(arg_C_HEADER)
    _atlasbin_make_absolute(arg_C_HEADER "${CMAKE_CURRENT_BINARY_DIR}")
    _atlasbin_append_words(options --c-header= "${arg_C_HEADER}")
  endif()
  # The baker replaces a file named *.atlasbin even if it is damaged.
  if(NOT arg_OUTPUT MATCHES "\\.atlasbin$")
    string(HEX "ATLB" identifier)
    _atlasbin_refuse_source("${arg_OUTPUT}" "......00${identifier}")
  endif()
  string(HEX "// Made by atlasbin bake." opening)
  foreach(header IN LISTS arg_HEADER arg_C_HEADER)
    _atlasbin_refuse_source("${header}" ${opening})
  endforeach()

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
    COMMAND_EXPAND_LISTS VERBATIM)

  # With a source, an interface library is a real target: part of `all`, and the command's one owner.
  add_library(${target} INTERFACE "${arg_OUTPUT}")
  set_target_properties(${target} PROPERTIES ATLASBIN_FILE "${arg_OUTPUT}")
  set_property(DIRECTORY APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${own_files}.cache")
  foreach(header IN LISTS arg_HEADER arg_C_HEADER)
    cmake_path(GET header PARENT_PATH header_folder)
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${header_folder}>")
    # A game that compiles the drop-in runtime has no such target.
    if(TARGET atlasbin::runtime)
      target_link_libraries(${target} INTERFACE atlasbin::runtime)
    endif()
  endforeach()
endfunction()

cmake_policy(POP)
