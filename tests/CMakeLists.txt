enable_language(C)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(fmt REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(atlasbin_file_tools STATIC support/content.cpp support/forge.cpp)
target_include_directories(atlasbin_file_tools PUBLIC .)
target_link_libraries(atlasbin_file_tools PUBLIC atlasbin_baker_code)
add_subdirectory(bench)
add_subdirectory(fuzz)

add_executable(atlasbin_tests main.cpp runtime/c_api_checks.c
  support/aseprite_writer.cpp support/hand_made.cpp support/picture.cpp support/project.cpp)
set_target_properties(atlasbin_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(atlasbin_tests PRIVATE
  atlasbin_baseline atlasbin_file_tools atlasbin::libdeflate atlasbin::zstd JPEG::JPEG
  Boost::unit_test_framework nlohmann_json::nlohmann_json)
target_compile_definitions(atlasbin_tests PRIVATE
  ATLASBIN_PROGRAM="$<TARGET_FILE:atlasbin_baker>"
  BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}"
  CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}"
  CTEST_PROGRAM="${CMAKE_CTEST_COMMAND}"
  FLATC_PROGRAM="${ATLASBIN_FLATC}"
  RUNTIME_LINK_FLAGS="'$<TARGET_FILE:atlasbin_static_runtime>' -lzstd ${CMAKE_CXX_FLAGS}"
  CXX_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(atlasbin_tests atlasbin_baker)
if(ATLASBIN_INSTALL)
  add_dependencies(atlasbin_tests atlasbin_drop_in)
endif()
if(NOT MSVC)
  # The tests spend their time in the product, and compile twice as fast this way.
  target_compile_options(atlasbin_tests PRIVATE -O1)
endif()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # These builds only repeat one that has checked each file's includes.
  set(common <algorithm> <filesystem> <fmt/format.h> <functional> <map> <mutex> <set> <unordered_map>)
  target_precompile_headers(atlasbin_baker_code PRIVATE ${common})
  target_precompile_headers(atlasbin_tests PRIVATE ${common} <boost/test/unit_test.hpp>)
  set_source_files_properties(main.cpp runtime/c_api_checks.c PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

# Each file holds the Boost.Test suite of its name, and is one test, labelled with its top folder.
foreach(path
    baker/cli/arguments
    baker/diff/animation_diff
    baker/diff/diff
    baker/diff/pixel_changes
    baker/diff/summaries
    baker/encode/round_trip
    baker/encode/vector_sizes
    baker/gather/inputs
    baker/gather/loose
    baker/gather/numbered_animations
    baker/gather/patterns
    baker/gather/wildcards
    baker/image/alpha
    baker/image/bmp
    baker/image/colour_keys
    baker/image/jpeg
    baker/image/png
    baker/image/signatures
    baker/image/tga
    baker/import/aseprite
    baker/import/aseprite_pixels
    baker/import/cocos
    baker/import/every_format
    baker/import/libgdx
    baker/import/nine_patch
    baker/import/projectz
    baker/import/projectz_animation
    baker/import/saddy
    baker/import/saddy_json
    baker/import/starling
    baker/import/texturepacker
    baker/import/tiled
    baker/layout/cutting
    baker/layout/pages
    baker/layout/repack
    baker/model/limits
    baker/read/inspect
    baker/read/unpack
    baker/system/spool
    baker/write/depfile
    baker/write/header
    baker/write/outputs
    baker/write/source_guard
    baker/write/stamp
    consumer/csharp
    consumer/drop_in
    consumer/engine_memory
    consumer/example
    consumer/package
    consumer/rebuild
    consumer/shared_library
    fixtures/every_path
    fixtures/format_1
    fixtures/format_2
    runtime/allocator
    runtime/c_api
    runtime/damage
    runtime/drawing
    runtime/misuse
    runtime/playback
    runtime/loader
    runtime/reader)
  cmake_path(GET path FILENAME suite)
  string(REGEX MATCH "^[a-z]+" label ${path})
  target_sources(atlasbin_tests PRIVATE ${path}_test.cpp)
  add_test(NAME ${suite} COMMAND atlasbin_tests --run_test=${suite})
  set_tests_properties(${suite} PROPERTIES LABELS ${label})
  if(path MATCHES "^baker/(image|import)/")
    list(APPEND input_suites ${suite})
  endif()
endforeach()

target_sources(atlasbin_tests PRIVATE windows/windows_test.cpp windows/wine.cpp)
set(ATLASBIN_WINDOWS_BAKER "" CACHE FILEPATH "An atlasbin.exe to test under Wine")
if(ATLASBIN_WINDOWS_BAKER)
  add_test(NAME windows COMMAND atlasbin_tests --run_test=windows)
  # The suites of each kind of input, with their bakes repeated on Windows.
  list(JOIN input_suites , input_suites)
  add_test(NAME windows_inputs COMMAND atlasbin_tests --run_test=${input_suites})
  set_tests_properties(windows windows_inputs PROPERTIES LABELS windows RESOURCE_LOCK wine
    ENVIRONMENT "ATLASBIN_WINDOWS_BAKER=${ATLASBIN_WINDOWS_BAKER};WINEPREFIX=${PROJECT_BINARY_DIR}/wine")
endif()

set_source_files_properties(baker/encode/vector_sizes_test.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/runtime/src")

add_test(NAME bench COMMAND atlasbin_bench --size --load sparse)
set_tests_properties(bench PROPERTIES LABELS bench)
