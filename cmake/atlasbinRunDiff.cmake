# The script behind a test from atlasbin_add_diff_test().
file(REMOVE "${REPORT}")
if(NOT EXISTS "${BASELINE}")
  message(FATAL_ERROR "There is no baseline at ${BASELINE}. Build the target ${UPDATE_TARGET} to make it.")
endif()

execute_process(COMMAND "${BAKER}" diff "${BASELINE}" "${BAKED}" --html "${REPORT}" ${OPTIONS}
                RESULT_VARIABLE result)
if(result EQUAL 1)
  message(FATAL_ERROR "The art differs from its baseline, as ${REPORT} shows. "
                      "Build the target ${UPDATE_TARGET} to accept it.")
elseif(NOT result EQUAL 0)
  message(FATAL_ERROR "The files could not be compared (${result}).")
endif()
