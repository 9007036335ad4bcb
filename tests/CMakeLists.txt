enable_language(C)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(fmt REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(atlasbin_file_tools STATIC)
_atlasbin_add_folders(atlasbin_file_tools tools)
target_include_directories(atlasbin_file_tools PUBLIC .)
target_link_libraries(atlasbin_file_tools PUBLIC atlasbin_baker_code)
add_subdirectory(bench)
add_subdirectory(fuzz)

add_library(atlasbin_test_support OBJECT)
_atlasbin_add_folders(atlasbin_test_support support)
target_include_directories(atlasbin_test_support PUBLIC "${PROJECT_SOURCE_DIR}/runtime/src")
target_link_libraries(atlasbin_test_support PUBLIC
  atlasbin_baseline atlasbin_file_tools atlasbin::libdeflate atlasbin::zstd atlasbin::giflib atlasbin::webp
  JPEG::JPEG Boost::unit_test_framework nlohmann_json::nlohmann_json)

add_subdirectory(../runtime/example/renderer renderer)
add_library(atlasbin_camera MODULE consumer/programs/camera.cpp)
target_compile_features(atlasbin_camera PRIVATE cxx_std_20)
target_link_libraries(atlasbin_camera PRIVATE GLESv2)

add_executable(atlasbin_tests main.cpp runtime/c_api_checks.c runtime/c_loader_checks.c)
set_target_properties(atlasbin_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(atlasbin_tests PRIVATE atlasbin_test_support EGL renderer atlasbin::freetype atlasbin::harfbuzz)
target_compile_definitions(atlasbin_test_support PUBLIC
  ATLASBIN_PROGRAM="$<TARGET_FILE:atlasbin_baker>"
  BUILD_FOLDER="${PROJECT_BINARY_DIR}"
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}"
  CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}"
  CTEST_PROGRAM="${CMAKE_CTEST_COMMAND}"
  FLATC_PROGRAM="${ATLASBIN_FLATC}"
  RUNTIME_LINK_FLAGS="'$<TARGET_FILE:atlasbin_static_runtime>' -lzstd ${CMAKE_CXX_FLAGS}"
  CXX_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(atlasbin_tests atlasbin_baker atlasbin_camera)
if(ATLASBIN_INSTALL)
  add_dependencies(atlasbin_tests atlasbin_drop_in)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The tests spend their time in the product and in making pictures, and compile twice as fast this way.
  target_compile_options(atlasbin_test_support PRIVATE $<$<CONFIG:Release>:-O1>)
  target_compile_options(atlasbin_tests PRIVATE $<$<CONFIG:Release>:-O0>)
endif()
_atlasbin_precompile(atlasbin_tests PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${CMAKE_CURRENT_SOURCE_DIR}/precompiled.hpp>")
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# Each file holds the Boost.Test suite of its name, and is one test, labelled with its top folder.
file(GLOB_RECURSE suite_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
set(folders "")
foreach(path IN LISTS suite_files)
  cmake_path(GET path PARENT_PATH folder)
  list(APPEND folders ${folder})
  if(folder STREQUAL "windows")
    continue()
  endif()
  string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" suite ${path})
  string(REGEX MATCH "^[a-z]+" label ${path})
  add_test(NAME ${suite} COMMAND atlasbin_tests --run_test=${suite})
  set_tests_properties(${suite} PROPERTIES LABELS ${label})
  if(folder MATCHES "^baker/(image|import)$")
    list(APPEND input_suites ${suite})
  endif()
endforeach()
# The longest go first.
set_tests_properties(package rebuild PROPERTIES COST 100)
list(REMOVE_DUPLICATES folders)
_atlasbin_add_folders(atlasbin_tests ${folders})

set(ATLASBIN_WINDOWS_BAKER "" CACHE FILEPATH "An atlasbin.exe to test under Wine")
if(ATLASBIN_WINDOWS_BAKER)
  add_test(NAME windows COMMAND atlasbin_tests --run_test=windows)
  # The suites of each kind of input, with their bakes repeated on Windows.
  list(JOIN input_suites , input_suites)
  add_test(NAME windows_inputs COMMAND atlasbin_tests --run_test=${input_suites})
  set_tests_properties(windows windows_inputs PROPERTIES LABELS windows RESOURCE_LOCK wine
    ENVIRONMENT "ATLASBIN_WINDOWS_BAKER=${ATLASBIN_WINDOWS_BAKER};WINEPREFIX=${PROJECT_BINARY_DIR}/wine")
endif()

add_test(NAME bench COMMAND atlasbin_bench --size --load --stream sparse)
set_tests_properties(bench PROPERTIES LABELS bench)
