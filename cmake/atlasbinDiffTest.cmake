# atlasbin_add_diff_test(). README.md in this folder is its manual.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.22)

function(atlasbin_add_diff_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;BAKED;BASELINE" "OPTIONS")
  _atlasbin_check_arguments(atlasbin_add_diff_test NAME BAKED BASELINE)
  _atlasbin_baker(baker)
  _atlasbin_make_absolute(arg_BASELINE "${CMAKE_CURRENT_SOURCE_DIR}")
  get_target_property(baked ${arg_BAKED} ATLASBIN_FILE)
  if(NOT baked)
    message(FATAL_ERROR "BAKED must be a target from atlasbin_bake(), and ${arg_BAKED} is not.")
  endif()

  string(REGEX REPLACE "[^A-Za-z0-9_.+-]" "_" stem "${arg_NAME}")
  cmake_path(GET arg_BASELINE PARENT_PATH baseline_folder)
  add_custom_target(${stem}_update
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${baseline_folder}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${baked}" "${arg_BASELINE}"
    COMMENT "Updating the baseline of ${arg_NAME}"
    VERBATIM)
  add_dependencies(${stem}_update ${arg_BAKED})

  add_test(NAME "${arg_NAME}" COMMAND "${CMAKE_COMMAND}"
    "-DBAKER=${baker}" "-DBASELINE=${arg_BASELINE}" "-DBAKED=${baked}" "-DOPTIONS=${arg_OPTIONS}"
    "-DREPORT=${CMAKE_CURRENT_BINARY_DIR}/${stem}.html" "-DUPDATE_TARGET=${stem}_update"
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/atlasbinRunDiff.cmake")
endfunction()

cmake_policy(POP)
