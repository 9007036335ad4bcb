# Only the headers of FlatBuffers and xxHash are used, so nothing here needs linking. flatc is found
# as a program, since a cross build needs the host's.
_atlasbin_import(flatbuffers HEADER flatbuffers/flatbuffers.h PACKAGE libflatbuffers-dev)
# XXH3 gives other hashes before 0.8.0.
_atlasbin_import(xxhash HEADER xxhash.h PACKAGE libxxhash-dev VERSION 0.8.0 VERSION_MACROS XXH_VERSION)
find_program(ATLASBIN_FLATC flatc REQUIRED NO_CMAKE_FIND_ROOT_PATH)

add_custom_command(
  OUTPUT atlasbin_generated.h
  COMMAND "${ATLASBIN_FLATC}" --cpp --scoped-enums "${CMAKE_CURRENT_SOURCE_DIR}/atlasbin.fbs"
  DEPENDS atlasbin.fbs "${ATLASBIN_FLATC}"
  VERBATIM)

add_library(atlasbin_schema INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/atlasbin_generated.h")
target_include_directories(atlasbin_schema INTERFACE .)
target_include_directories(atlasbin_schema SYSTEM INTERFACE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(atlasbin_schema INTERFACE atlasbin::flatbuffers atlasbin::xxhash)
