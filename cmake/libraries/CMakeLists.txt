# Static builds of the baker's libraries, and of no more than it uses. portable.sh unpacks Debian's source
# packages into SOURCES, builds this project, and installs it where atlasbin's own build looks first.
cmake_minimum_required(VERSION 3.22)
project(atlasbin_libraries C CXX)
include(ExternalProject)

# Headers are the same on every platform, so those of Debian's -dev packages serve.
function(borrow_headers)
  file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/include")
  foreach(name IN LISTS ARGN)
    file(CREATE_LINK /usr/include/${name} "${CMAKE_INSTALL_PREFIX}/include/${name}" SYMBOLIC)
  endforeach()
endfunction()

# Builds and installs a static library. Its sources are globs, from SOURCES.
function(add_archive name)
  list(TRANSFORM ARGN PREPEND "${SOURCES}/")
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE "${CMAKE_INSTALL_PREFIX}/include")
  install(TARGETS ${name} EXPORT ${name} DESTINATION lib)
endfunction()

# Lets find_package() find the targets of an export, at the version of Debian's own package.
function(add_package name export debian_version_file)
  install(EXPORT ${export} NAMESPACE ${name}:: FILE ${name}Config.cmake DESTINATION lib/cmake/${name})
  file(GLOB version_file /usr/lib/*/cmake/${debian_version_file})
  install(FILES ${version_file} RENAME ${name}ConfigVersion.cmake DESTINATION lib/cmake/${name})
endfunction()

add_archive(fmt fmtlib/src/format.cc)
add_package(fmt fmt fmt/fmt-config-version.cmake)
add_archive(lodepng lodepng/lodepng.cpp)
add_archive(harfbuzz harfbuzz/src/harfbuzz.cc)
target_compile_options(harfbuzz PRIVATE -O1 -fno-exceptions -fno-rtti $<$<BOOL:${WIN32}>:-Wa,-mbig-obj>)
# Debian's archive of FreeType would bring in four more libraries.
foreach(name BROTLI BZIP2 HARFBUZZ PNG ZLIB)
  set(FT_DISABLE_${name} ON CACHE BOOL "")
endforeach()
add_subdirectory("${SOURCES}/freetype" freetype EXCLUDE_FROM_ALL)
set_target_properties(freetype PROPERTIES EXCLUDE_FROM_ALL OFF)
install(FILES $<TARGET_FILE:freetype> DESTINATION lib)
if(ATLASBIN_ASTC)
  # astcenc writes the same bytes on any processor, unless the compiler fuses multiplications with additions.
  add_archive(astcenc astc-encoder/Source/astcenc_*.cpp)
  target_compile_options(astcenc PRIVATE -ffp-contract=off)
endif()

if(NOT WIN32)
  # Debian has static archives of the rest.
  foreach(name deflate gif jpeg utf8proc webp zstd)
    install(FILES /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/lib${name}.a DESTINATION lib)
  endforeach()
  return()
endif()

borrow_headers(astcenc.h boost flatbuffers fmt freetype2 gif_lib.h harfbuzz libdeflate.h lodepng.h nlohmann stb
               utf8proc.h webp xxhash.h zstd.h zstd_errors.h)
install(DIRECTORY /usr/share/cmake/nlohmann_json DESTINATION share/cmake)

add_archive(program_options boost/libs/program_options/src/*.cpp)
add_library(headers INTERFACE)
target_include_directories(headers INTERFACE $<INSTALL_INTERFACE:include>)
install(TARGETS headers EXPORT program_options)
add_package(Boost program_options Boost-*/BoostConfigVersion.cmake)

add_archive(deflate libdeflate/lib/*.c libdeflate/lib/x86/*.c)
add_archive(gif giflib/dgif_lib.c giflib/gif_err.c giflib/gifalloc.c giflib/openbsd-reallocarray.c)
add_archive(webp libwebp/src/dec/*.c libwebp/src/dsp/*.c libwebp/src/utils/*.c)
target_include_directories(webp PRIVATE "${SOURCES}/libwebp")
add_archive(utf8proc utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
add_archive(zstd libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)

# libjpeg-turbo needs its own build, which writes its configuration headers and assembles its SIMD code.
ExternalProject_Add(jpeg
  SOURCE_DIR "${SOURCES}/libjpeg-turbo"
  CMAKE_ARGS --toolchain "${CMAKE_TOOLCHAIN_FILE}" -DCMAKE_BUILD_TYPE=Release -DENABLE_SHARED=OFF -DREQUIRE_SIMD=ON
             -DCMAKE_INSTALL_PREFIX=<INSTALL_DIR>
  BUILD_COMMAND "${CMAKE_COMMAND}" --build . --target jpeg-static
  INSTALL_COMMAND "")
ExternalProject_Get_Property(jpeg SOURCE_DIR BINARY_DIR)
install(FILES "${BINARY_DIR}/libjpeg.a" DESTINATION lib)
install(FILES "${BINARY_DIR}/jconfig.h" "${SOURCE_DIR}/jerror.h" "${SOURCE_DIR}/jmorecfg.h" "${SOURCE_DIR}/jpeglib.h"
        DESTINATION include)
