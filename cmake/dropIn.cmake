# Generates and installs the drop-in runtime: one source file, for any build system.
find_file(ATLASBIN_APACHE_LICENSE
  NAMES flatbuffers/copyright licenses/flatbuffers/LICENSE common-licenses/Apache-2.0
  PATHS "${ATLASBIN_flatbuffers_INCLUDE_DIR}/../share" /usr/share NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  DOC "FlatBuffers' licence, for the drop-in runtime's notices")
mark_as_advanced(ATLASBIN_APACHE_LICENSE)

# Depending on the built library repeats this whenever one of its sources or headers changes.
add_custom_command(
  OUTPUT drop-in/atlasbin.cpp
  COMMAND "${CMAKE_COMMAND}"
    "-DOUTPUT=${PROJECT_BINARY_DIR}/drop-in"
    "-DSOURCES=${_atlasbin_runtime_sources}"
    "-DFOLDERS=${PROJECT_SOURCE_DIR}/runtime/src;${PROJECT_SOURCE_DIR}/schema;${PROJECT_BINARY_DIR}/schema"
    "-DVERSION=${PROJECT_VERSION}"
    "-DFLATBUFFERS=${ATLASBIN_flatbuffers_INCLUDE_DIR}"
    "-DXXHASH=${ATLASBIN_xxhash_INCLUDE_DIR}"
    "-DAPACHE_LICENSE=${ATLASBIN_APACHE_LICENSE}"
    -P "${CMAKE_CURRENT_LIST_DIR}/writeDropIn.cmake"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/runtime"
  DEPENDS atlasbin_runtime "${CMAKE_CURRENT_LIST_DIR}/writeDropIn.cmake"
  VERBATIM)
add_custom_target(atlasbin_drop_in ALL DEPENDS drop-in/atlasbin.cpp)

install(DIRECTORY "${PROJECT_BINARY_DIR}/drop-in/" runtime/include DESTINATION "${CMAKE_INSTALL_DATADIR}/atlasbin/runtime")
