# Most of a small file's compile time goes to its headers, so each folder is compiled as one unit.
# The files of a folder must therefore not give two things one name, even in unnamed namespaces.
option(ATLASBIN_UNITY_BUILD "Compile each folder's sources together" ON)
mark_as_advanced(ATLASBIN_UNITY_BUILD)

# Matches the names of the sources that this system does not compile.
set(_atlasbin_other_system "_windows\\.cpp$")
if(WIN32)
  set(_atlasbin_other_system "_posix\\.cpp$")
endif()
# CONFIGURE_DEPENDS repeats each glob on every build, which a game that embeds atlasbin should not pay for.
set(_atlasbin_look_again "")
if(PROJECT_IS_TOP_LEVEL)
  set(_atlasbin_look_again CONFIGURE_DEPENDS)
endif()

# Adds the C++ sources of these folders, less those named for another system.
function(_atlasbin_add_folders target)
  foreach(folder IN LISTS ARGN)
    # The checkout's own path may hold wildcards.
    string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
    file(GLOB sources ${_atlasbin_look_again} "${literal_folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "${_atlasbin_other_system}")
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ATLASBIN_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()

# Precompiles these headers for a target, with g++. It does not under ccache, which would then miss, nor
# without ATLASBIN_UNITY_BUILD, as that build is there to show that each file includes what it needs.
function(_atlasbin_precompile target)
  if(ATLASBIN_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_CXX_COMPILER_LAUNCHER MATCHES "ccache")
    target_precompile_headers(${target} ${ARGN})
    # With a larger heap g++ seldom collects garbage, and takes a tenth less time.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=300000)
  endif()
endfunction()
