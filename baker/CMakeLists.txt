find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
_atlasbin_import(libdeflate HEADER libdeflate.h LIBRARY deflate PACKAGE libdeflate-dev)
_atlasbin_import(lodepng HEADER lodepng.h LIBRARY lodepng PACKAGE liblodepng-dev)
_atlasbin_import(utf8proc HEADER utf8proc.h LIBRARY utf8proc utf8proc_static PACKAGE libutf8proc-dev)
if(WIN32)
  # Without it, the header asks for a DLL. With it, a DLL's functions link all the same.
  target_compile_definitions(atlasbin::utf8proc INTERFACE UTF8PROC_STATIC)
endif()

include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_INCLUDES ${JPEG_INCLUDE_DIRS})
check_cxx_symbol_exists(JCS_ALPHA_EXTENSIONS "stdio.h;jpeglib.h" ATLASBIN_JPEG_IS_TURBO)
if(NOT ATLASBIN_JPEG_IS_TURBO)
  unset(ATLASBIN_JPEG_IS_TURBO CACHE)
  message(FATAL_ERROR "atlasbin needs libjpeg-turbo, but ${JPEG_INCLUDE_DIR} has another libjpeg. Install it "
                      "(libjpeg-dev on Debian and Ubuntu), or set JPEG_INCLUDE_DIR and JPEG_LIBRARY.")
endif()

include(html/page/embed.cmake)

set(platform $<IF:$<PLATFORM_ID:Windows>,windows,posix>)
add_library(atlasbin_baker_code STATIC
  bake.cpp
  model/diagnostics.cpp
  model/text.cpp
  system/draft_${platform}.cpp
  system/file_state.cpp
  system/file_state_${platform}.cpp
  system/files.cpp
  system/output_file.cpp
  system/paths_${platform}.cpp
  system/spool.cpp
  system/temporary_file_${platform}.cpp
  system/terminal_${platform}.cpp
  system/workers.cpp
  image/alpha.cpp
  image/colour_key.cpp
  image/coverage.cpp
  image/decode.cpp
  image/decode_bmp.cpp
  image/decode_jpeg.cpp
  image/decode_png.cpp
  image/decode_tga.cpp
  image/encode_png.cpp
  image/font.cpp
  image/image.cpp
  image/png_chunks.cpp
  image/signatures.cpp
  import/cocos_plist.cpp
  import/aseprite/blend.cpp
  import/aseprite/cel_rows.cpp
  import/aseprite/chunks.cpp
  import/aseprite/compositor.cpp
  import/aseprite/json_export.cpp
  import/aseprite/native_file.cpp
  import/aseprite/raster.cpp
  import/aseprite/slices.cpp
  import/aseprite/tags.cpp
  import/document.cpp
  import/fields.cpp
  import/importers.cpp
  import/json.cpp
  import/json_frames.cpp
  import/json_parser.cpp
  import/libgdx_atlas.cpp
  import/nine_patch.cpp
  import/packed_sprite.cpp
  import/plist.cpp
  import/projectz_animation.cpp
  import/projectz_atlas.cpp
  import/rounding.cpp
  import/saddy_config.cpp
  import/saddy_json.cpp
  import/saddy_json_atlas.cpp
  import/saddy_resource_list.cpp
  import/saddy_sprites.cpp
  import/starling_xml.cpp
  import/text_file.cpp
  import/texturepacker_json.cpp
  import/tiled_tileset.cpp
  import/xml.cpp
  import/xml_nesting.cpp
  import/xml_text.cpp
  gather/animations.cpp
  gather/assemble.cpp
  gather/catalog.cpp
  gather/disk.cpp
  gather/file_finder.cpp
  gather/file_role.cpp
  gather/gather.cpp
  gather/inputs.cpp
  gather/listing.cpp
  gather/loose_images.cpp
  gather/numbered_animations.cpp
  gather/patterns.cpp
  gather/read_document.cpp
  gather/search.cpp
  gather/sheets.cpp
  gather/sightings.cpp
  gather/wildcards.cpp
  layout/arrange.cpp
  layout/compose.cpp
  layout/cut_sprites.cpp
  layout/cutter.cpp
  layout/keep_sheets.cpp
  layout/key_plan.cpp
  layout/layout.cpp
  layout/load_sheets.cpp
  layout/pack.cpp
  layout/repack.cpp
  layout/share_pages.cpp
  encode/compressor.cpp
  encode/encode_band.cpp
  encode/fonts.cpp
  encode/huffman.cpp
  encode/payload.cpp
  encode/sequences.cpp
  encode/stream_plan.cpp
  encode/strokes.cpp
  write/animation_tables.cpp
  write/c_library_names.cpp
  write/depfile.cpp
  write/id_header.cpp
  write/identifiers.cpp
  write/ids.cpp
  write/name_table.cpp
  write/outputs.cpp
  write/source_guard.cpp
  write/sprite_tables.cpp
  write/stamp.cpp
  write/write_atlasbin.cpp
  read/baked_file.cpp
  read/fields.cpp
  read/inspect_json.cpp
  read/inspect_text.cpp
  read/unpack.cpp
  read/verify.cpp
  diff/diff.cpp
  diff/diff_animations.cpp
  diff/diff_json.cpp
  diff/diff_markdown.cpp
  diff/diff_pages.cpp
  diff/diff_sprites.cpp
  diff/diff_summary.cpp
  diff/diff_text.cpp
  diff/diff_wording.cpp
  diff/gutters.cpp
  diff/image_pairs.cpp
  diff/pixel_difference.cpp
  html/diff_html.cpp
  html/diff_pictures.cpp
  html/diff_views.cpp
  html/difference_marks.cpp
  html/html_page.cpp
  html/inspect_html.cpp
  cli/arguments.cpp
  cli/bake_command.cpp
  cli/command.cpp
  cli/diff_command.cpp
  cli/inspect_command.cpp
  cli/progress_line.cpp
  cli/run.cpp
  cli/unpack_command.cpp
  cli/verify_command.cpp)
target_include_directories(atlasbin_baker_code PUBLIC . PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(atlasbin_baker_code
  PUBLIC atlasbin_static_runtime atlasbin_schema Boost::headers fmt::fmt
  PRIVATE atlasbin::libdeflate atlasbin::lodepng JPEG::JPEG atlasbin::utf8proc atlasbin::zstd
          Boost::program_options nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/run.cpp PROPERTIES COMPILE_DEFINITIONS ATLASBIN_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
  # A fused multiply and add would round some blended colours differently from machine to machine.
  set_source_files_properties(import/aseprite/blend.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
endif()
if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
  # A game's debug build should not have to bake with a debug baker.
  target_compile_options(atlasbin_baker_code PRIVATE -O2 -g0)
endif()

add_executable(atlasbin_baker cli/main.cpp)
add_executable(atlasbin::baker ALIAS atlasbin_baker)
set_target_properties(atlasbin_baker PROPERTIES EXPORT_NAME baker OUTPUT_NAME atlasbin)
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(atlasbin_baker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
target_link_libraries(atlasbin_baker PRIVATE atlasbin_baker_code)
# On Windows, the stack is made as large as the limits on nesting expect from Linux.
if(MSVC)
  target_compile_options(atlasbin_baker_code PUBLIC /utf-8 /bigobj)
  target_sources(atlasbin_baker PRIVATE cli/windows.manifest)
  target_link_options(atlasbin_baker PRIVATE /STACK:8388608)
elseif(MINGW)
  enable_language(RC)
  target_sources(atlasbin_baker PRIVATE cli/windows.rc)
  target_link_options(atlasbin_baker PRIVATE LINKER:--stack=8388608)
endif()
