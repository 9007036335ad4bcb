add_library(atlasbin_runtime STATIC
  src/c/agreement.cpp
  src/c/animation.cpp
  src/c/drawing.cpp
  src/c/file.cpp
  src/c/ids.cpp
  src/c/pixels.cpp
  src/codec/band.cpp
  src/codec/decoder.cpp
  src/codec/transforms.cpp
  src/file.cpp
  src/geometry.cpp
  src/index/atlas_pages.cpp
  src/index/blocks.cpp
  src/index/consistency.cpp
  src/index/ids.cpp
  src/index/index.cpp
  src/index/lookup.cpp
  src/index/records.cpp
  src/platform/allocator.cpp
  src/platform/memory.cpp
  src/playback.cpp
  src/status.cpp)
if(WIN32)
  target_sources(atlasbin_runtime PRIVATE src/platform/mapping_windows.cpp)
else()
  target_sources(atlasbin_runtime PRIVATE src/platform/mapping_posix.cpp)
endif()
add_library(atlasbin::runtime ALIAS atlasbin_runtime)

set_target_properties(atlasbin_runtime PROPERTIES
  EXPORT_NAME runtime
  OUTPUT_NAME atlasbin
  POSITION_INDEPENDENT_CODE ON
  CXX_VISIBILITY_PRESET hidden)
target_compile_features(atlasbin_runtime PUBLIC cxx_std_20)
target_include_directories(atlasbin_runtime PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
target_link_libraries(atlasbin_runtime PRIVATE atlasbin::zstd "$<BUILD_INTERFACE:atlasbin_schema>")

if(NOT MSVC)
  # -O2 keeps the code small, and a game's debug build quick to start. Only the pixel loops gain from -O3.
  target_compile_options(atlasbin_runtime PRIVATE -fno-exceptions -fno-rtti -O2)
  set_source_files_properties(src/codec/transforms.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
