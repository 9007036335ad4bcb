file(GLOB_RECURSE sources ${_atlasbin_look_again} RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" src/*.cpp)
list(FILTER sources EXCLUDE REGEX "${_atlasbin_other_system}")
set(_atlasbin_runtime_sources ${sources} PARENT_SCOPE)
# The other files stay apart, so that a game links only those that it uses.
foreach(folder c index text)
  set(unit ${sources})
  list(FILTER unit INCLUDE REGEX "^src/${folder}/")
  set_source_files_properties(${unit} PROPERTIES UNITY_GROUP ${folder})
endforeach()
set_source_files_properties(src/c/loader.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

function(_atlasbin_add_runtime target)
  add_library(${target} ${ARGN} ${sources})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                        UNITY_BUILD ${ATLASBIN_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
  target_link_libraries(${target} PRIVATE atlasbin::zstd "$<BUILD_INTERFACE:atlasbin_schema>")
  # Before glibc 2.34, threads are in a library of their own.
  target_link_libraries(${target} PRIVATE $<$<PLATFORM_ID:Linux>:pthread>)
  if(NOT MSVC)
    # -O2 keeps the code small, and a game's debug build quick to start.
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -ffunction-sections -O2)
  endif()
endfunction()

_atlasbin_add_runtime(atlasbin_runtime)
add_library(atlasbin::runtime ALIAS atlasbin_runtime)
set_target_properties(atlasbin_runtime PROPERTIES EXPORT_NAME runtime OUTPUT_NAME atlasbin)

# The baker always links atlasbin_static_runtime, so that it runs wherever it is copied to.
if(BUILD_SHARED_LIBS)
  _atlasbin_add_runtime(atlasbin_static_runtime STATIC EXCLUDE_FROM_ALL)
  # Records are returned by value and may grow in a minor release, so the ABI's version includes it.
  set_target_properties(atlasbin_runtime PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
    DEFINE_SYMBOL ATLASBIN_EXPORTS
    VISIBILITY_INLINES_HIDDEN ON)
  if(WIN32)
    set_target_properties(atlasbin_runtime PROPERTIES PREFIX "")
    target_compile_options(atlasbin_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-keep-inline-dllexport>)
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(atlasbin_runtime PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  endif()
else()
  add_library(atlasbin_static_runtime ALIAS atlasbin_runtime)
endif()

if(NOT MSVC)
  # These run once for a file or a band, so their size matters more than their speed.
  set_source_files_properties(src/c/loader.cpp src/codec/band.cpp src/codec/decoder.cpp src/index/verify.cpp
    src/loader/band_queue.cpp src/loader/loader.cpp PROPERTIES COMPILE_OPTIONS -Os)
  # Only these loops need -O3 to be vectorised.
  set_source_files_properties(src/codec/format_1.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
