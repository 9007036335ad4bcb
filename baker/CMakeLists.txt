find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 8 REQUIRED)
find_package(JPEG REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Threads REQUIRED)
_atlasbin_import(libdeflate HEADER libdeflate.h LIBRARY deflate deflatestatic PACKAGE libdeflate-dev)
_atlasbin_import(lodepng HEADER lodepng.h LIBRARY lodepng PACKAGE liblodepng-dev)
_atlasbin_import(utf8proc HEADER utf8proc.h LIBRARY utf8proc utf8proc_static PACKAGE libutf8proc-dev)
_atlasbin_import(giflib HEADER gif_lib.h LIBRARY gif PACKAGE libgif-dev)
_atlasbin_import(webp HEADER webp/decode.h LIBRARY webp libwebp PACKAGE libwebp-dev)
_atlasbin_import(freetype HEADER ft2build.h SUFFIX freetype2 LIBRARY freetype PACKAGE libfreetype-dev)
_atlasbin_import(harfbuzz HEADER hb-ot.h SUFFIX harfbuzz LIBRARY harfbuzz PACKAGE libharfbuzz-dev)
_atlasbin_import(stb HEADER stb_dxt.h SUFFIX stb PACKAGE libstb-dev)
option(ATLASBIN_ASTC "Give the baker ASTC pages, if astcenc is found" ON)
set(why_no_astc "turn ATLASBIN_ASTC on.")
if(ATLASBIN_ASTC)
  _atlasbin_try_import(why_no_astc astcenc HEADER astcenc.h LIBRARY astcenc PACKAGE libastcenc-dev)
endif()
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

# What every part of the baker is compiled with.
add_library(atlasbin_baker_settings INTERFACE)
target_include_directories(atlasbin_baker_settings INTERFACE . "${CMAKE_CURRENT_BINARY_DIR}" ../runtime/src)
target_link_libraries(atlasbin_baker_settings INTERFACE
  atlasbin_static_runtime atlasbin_schema Boost::headers fmt::fmt
  atlasbin::libdeflate atlasbin::lodepng JPEG::JPEG atlasbin::utf8proc atlasbin::zstd
  atlasbin::giflib atlasbin::webp atlasbin::stb atlasbin::freetype atlasbin::harfbuzz
  Boost::program_options nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(atlasbin_baker_settings INTERFACE ATLASBIN_VERSION="${PROJECT_VERSION}")
if(why_no_astc)
  message(STATUS "This baker will refuse ASTC pages. For those, ${why_no_astc}")
else()
  target_link_libraries(atlasbin_baker_settings INTERFACE atlasbin::astcenc)
  target_compile_definitions(atlasbin_baker_settings INTERFACE ATLASBIN_HAS_ASTC)
  if(NOT ATLASBIN_astcenc_LIBRARY MATCHES "\\.a$|-static")
    # Only the shared library's functions have C names.
    target_compile_definitions(atlasbin::astcenc INTERFACE ASTCENC_DYNAMIC_LIBRARY)
  endif()
endif()
if(MSVC)
  target_compile_options(atlasbin_baker_settings INTERFACE /utf-8 /bigobj)
else()
  # A fused multiply and add would round some colours differently from machine to machine.
  target_compile_options(atlasbin_baker_settings INTERFACE -ffp-contract=off)
endif()

# Takes a level of optimisation and some folders. Only the busiest loops repay what a high level takes to compile.
function(_atlasbin_add_part target level)
  add_library(${target} OBJECT)
  _atlasbin_add_folders(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE atlasbin_baker_settings)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC)
    # A game's debug build should not have to bake with a debug baker.
    target_compile_options(${target} PRIVATE ${level} -g0)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
  endif()
  # The parts cannot share these: g++ would take its limits on inlining from them.
  _atlasbin_precompile(${target} PRIVATE <algorithm> <atomic> <cmath> <functional> <map> <memory> <set> <unordered_map>
                       <fmt/ranges.h> model/diagnostics.hpp model/digest.hpp model/text.hpp system/files.hpp)
  target_sources(atlasbin_baker_code PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

add_library(atlasbin_baker_code STATIC)
target_include_directories(atlasbin_baker_code PUBLIC .)
target_link_libraries(atlasbin_baker_code
  PUBLIC atlasbin_static_runtime atlasbin_schema Boost::headers fmt::fmt PRIVATE atlasbin_baker_settings)
_atlasbin_add_part(atlasbin_baker_hot -O3 model system cache image syntax import/aseprite layout texels encode write diff)
_atlasbin_add_part(atlasbin_baker_cold -O1 . import glyphs settings gather rebuild read html cli)

add_executable(atlasbin_baker cli/program/main.cpp)
add_executable(atlasbin::baker ALIAS atlasbin_baker)
set_target_properties(atlasbin_baker PROPERTIES EXPORT_NAME baker OUTPUT_NAME atlasbin)
if(PROJECT_IS_TOP_LEVEL)
  set_target_properties(atlasbin_baker PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()
target_link_libraries(atlasbin_baker PRIVATE atlasbin_baker_code)
# On Windows, the stack is made as large as the limits on nesting expect from Linux.
if(MSVC)
  target_compile_options(atlasbin_baker_code PUBLIC /utf-8 /bigobj)
  target_sources(atlasbin_baker PRIVATE cli/program/windows.manifest)
  target_link_options(atlasbin_baker PRIVATE /STACK:8388608)
elseif(MINGW)
  enable_language(RC)
  target_sources(atlasbin_baker PRIVATE cli/program/windows.rc)
  target_link_options(atlasbin_baker PRIVATE LINKER:--stack=8388608)
endif()
