# The rivals are single-header libraries. They are compiled here, with the same compiler and flags.
_atlasbin_import(stb HEADER stb_image.h SUFFIX stb PACKAGE libstb-dev)
_atlasbin_import(qoi HEADER qoi.h PACKAGE libqoi-dev)
_atlasbin_import(lz4 HEADER lz4hc.h LIBRARY lz4 PACKAGE liblz4-dev)
file(CONFIGURE OUTPUT rivals.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#define QOI_IMPLEMENTATION
#include <qoi.h>
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
]])
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/rivals.cpp" PROPERTIES COMPILE_OPTIONS -w)
add_library(atlasbin_baseline STATIC baseline.cpp "${CMAKE_CURRENT_BINARY_DIR}/rivals.cpp")
target_link_libraries(atlasbin_baseline PUBLIC atlasbin::stb atlasbin::qoi atlasbin::lz4 Boost::headers)

add_executable(atlasbin_starting_game starting_game.cpp)
target_link_libraries(atlasbin_starting_game PRIVATE atlasbin_baseline atlasbin::runtime)

# One source gives two programs, so that neither loads the other's libraries.
add_executable(atlasbin_starting_text starting_text.cpp)
target_link_libraries(atlasbin_starting_text PRIVATE atlasbin::runtime)
add_executable(atlasbin_starting_freetype starting_text.cpp)
target_link_libraries(atlasbin_starting_freetype PRIVATE atlasbin::freetype)
target_compile_definitions(atlasbin_starting_freetype PRIVATE WITH_FREETYPE)
target_compile_features(atlasbin_starting_freetype PRIVATE cxx_std_20)

add_executable(atlasbin_bench baked_pages.cpp commands.cpp gpu_pages.cpp index.cpp loading.cpp main.cpp many_files.cpp
  measure.cpp resolutions.cpp rival_bands.cpp sparse_sheets.cpp start_up.cpp streaming.cpp text.cpp)
target_include_directories(atlasbin_bench PRIVATE .. "${PROJECT_SOURCE_DIR}/runtime/src")
target_link_libraries(atlasbin_bench PRIVATE atlasbin_baseline atlasbin_baker_code atlasbin::lodepng atlasbin::zstd)
target_compile_definitions(atlasbin_bench PRIVATE
  ATLASBIN_PROGRAM="$<TARGET_FILE:atlasbin_baker>"
  ATLASBIN_STARTING_TEXT="$<TARGET_FILE:atlasbin_starting_text>"
  ATLASBIN_STARTING_FREETYPE="$<TARGET_FILE:atlasbin_starting_freetype>"
  ATLASBIN_STARTING_GAME="$<TARGET_FILE:atlasbin_starting_game>")
add_dependencies(atlasbin_bench atlasbin_baker atlasbin_starting_game atlasbin_starting_text atlasbin_starting_freetype)
set_target_properties(atlasbin_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
                      UNITY_BUILD ${ATLASBIN_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
