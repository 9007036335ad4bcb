# The rivals are single-header libraries. They are compiled here, with the same compiler and flags.
_atlasbin_import(stb HEADER stb_image.h SUFFIX stb PACKAGE libstb-dev)
_atlasbin_import(qoi HEADER qoi.h PACKAGE libqoi-dev)
file(CONFIGURE OUTPUT rivals.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>
#define QOI_IMPLEMENTATION
#include <qoi.h>
]])
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/rivals.cpp" PROPERTIES COMPILE_OPTIONS -w)
add_library(atlasbin_baseline STATIC baseline.cpp "${CMAKE_CURRENT_BINARY_DIR}/rivals.cpp")
target_link_libraries(atlasbin_baseline PUBLIC atlasbin::stb atlasbin::qoi Boost::headers)

add_executable(atlasbin_start_up start_up.cpp)
target_link_libraries(atlasbin_start_up PRIVATE atlasbin_baseline atlasbin::runtime)

add_executable(atlasbin_bench commands.cpp index.cpp loading.cpp main.cpp many_files.cpp measure.cpp sparse_sheets.cpp)
target_include_directories(atlasbin_bench PRIVATE ..)
target_link_libraries(atlasbin_bench PRIVATE atlasbin_baseline atlasbin_baker_code atlasbin::lodepng atlasbin::static_zstd)
target_compile_definitions(atlasbin_bench PRIVATE
  ATLASBIN_PROGRAM="$<TARGET_FILE:atlasbin_baker>"
  ATLASBIN_START_UP_PROGRAM="$<TARGET_FILE:atlasbin_start_up>")
add_dependencies(atlasbin_bench atlasbin_baker atlasbin_start_up)
set_target_properties(atlasbin_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
