find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
_atlasbin_import(libdeflate HEADER libdeflate.h LIBRARY deflate PACKAGE libdeflate-dev)
_atlasbin_import(lodepng HEADER lodepng.h LIBRARY lodepng PACKAGE liblodepng-dev)
_atlasbin_import(utf8proc HEADER utf8proc.h LIBRARY utf8proc PACKAGE libutf8proc-dev)
# The compressor needs functions that zstd allows only when it is linked statically.
_atlasbin_import(static_zstd HEADER zstd.h PACKAGE libzstd-dev VERSION 1.4.7 VERSION_MACROS ZSTD_VERSION
                 LIBRARY zstd_static ${CMAKE_STATIC_LIBRARY_PREFIX}zstd${CMAKE_STATIC_LIBRARY_SUFFIX})
# Puts it on the link line before the runtime's zstd, which may be shared and would otherwise win.
target_link_libraries(atlasbin::static_zstd INTERFACE atlasbin::zstd)

include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_INCLUDES ${JPEG_INCLUDE_DIRS})
check_cxx_symbol_exists(JCS_ALPHA_EXTENSIONS "stdio.h;jpeglib.h" ATLASBIN_JPEG_IS_TURBO)
if(NOT ATLASBIN_JPEG_IS_TURBO)
  unset(ATLASBIN_JPEG_IS_TURBO CACHE)
  message(FATAL_ERROR "atlasbin needs libjpeg-turbo, but ${JPEG_INCLUDE_DIR} has another libjpeg. Install it "
                      "(libjpeg-dev on Debian and Ubuntu), or set JPEG_INCLUDE_DIR and JPEG_LIBRARY.")
endif()

# The HTML reports' page goes into the program as one string.
foreach(part css js html)
  file(READ report/page/page.${part} page_${part})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page/page.${part})
endforeach()
string(CONFIGURE "${page_html}" page_text @ONLY)
configure_file(report/page/page_text.hpp.in page_text.hpp @ONLY)

set(platform $<IF:$<PLATFORM_ID:Windows>,windows,posix>)
add_library(atlasbin_baker_code STATIC
  model/diagnostics.cpp
  model/text.cpp
  system/file_state.cpp
  system/file_state_${platform}.cpp
  system/files.cpp
  system/output_file.cpp
  system/source_guard.cpp
  system/spool.cpp
  system/workers.cpp
  parse/fields.cpp
  parse/projectz.cpp
  parse/saddy_config.cpp
  parse/saddy_sprites.cpp
  parse/source_file.cpp
  parse/text_file.cpp
  parse/xml.cpp
  parse/xml_nesting.cpp
  parse/xml_text.cpp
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
  bake/bake.cpp
  bake/c_library_names.cpp
  bake/compressor.cpp
  bake/cut_sprites.cpp
  bake/depfile.cpp
  bake/disk.cpp
  bake/encode_band.cpp
  bake/file_finder.cpp
  bake/fonts.cpp
  bake/frame_writer.cpp
  bake/gather.cpp
  bake/id_header.cpp
  bake/identifiers.cpp
  bake/inputs.cpp
  bake/keep_sheets.cpp
  bake/key_plan.cpp
  bake/listing.cpp
  bake/load_sheets.cpp
  bake/name_table.cpp
  bake/outputs.cpp
  bake/pack.cpp
  bake/payload.cpp
  bake/repack.cpp
  bake/resolve.cpp
  bake/search.cpp
  bake/sightings.cpp
  bake/stamp.cpp
  bake/streams.cpp
  bake/write_atlasbin.cpp
  report/baked_file.cpp
  report/diff.cpp
  report/diff_html.cpp
  report/diff_json.cpp
  report/diff_markdown.cpp
  report/diff_pages.cpp
  report/diff_sprites.cpp
  report/diff_text.cpp
  report/diff_wording.cpp
  report/fields.cpp
  report/html_page.cpp
  report/inspect_html.cpp
  report/inspect_json.cpp
  report/inspect_text.cpp
  report/pixel_difference.cpp
  report/unpack.cpp
  report/verify.cpp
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
  PUBLIC atlasbin::runtime atlasbin_schema Boost::headers fmt::fmt
  PRIVATE atlasbin::libdeflate atlasbin::lodepng JPEG::JPEG atlasbin::utf8proc atlasbin::static_zstd
          Boost::program_options nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(cli/run.cpp PROPERTIES COMPILE_DEFINITIONS ATLASBIN_VERSION="${PROJECT_VERSION}")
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
