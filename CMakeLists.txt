cmake_minimum_required(VERSION 3.22)
project(atlasbin VERSION 3.0.0 LANGUAGES CXX
        DESCRIPTION "Bakes sprite atlases into one file that a game loads fast")

set(ATLASBIN_BAKER "" CACHE FILEPATH "A baker that runs on this machine, to use instead of building one")
include(CMakeDependentOption)
cmake_dependent_option(ATLASBIN_BUILD_BAKER "Build the atlasbin command" ON
                       "NOT ATLASBIN_BAKER;NOT CMAKE_CROSSCOMPILING OR ATLASBIN_PORTABLE" OFF)
cmake_dependent_option(ATLASBIN_BUILD_TESTS "Build the tests and the benchmark" OFF
                       "PROJECT_IS_TOP_LEVEL;ATLASBIN_BUILD_BAKER" OFF)
option(ATLASBIN_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

include(cmake/folders.cmake)
include(cmake/atlasbinLibraries.cmake)
_atlasbin_import(${_atlasbin_zstd})
add_subdirectory(schema)
add_subdirectory(runtime)
if(ATLASBIN_BUILD_BAKER)
  add_subdirectory(baker)
endif()
include(cmake/atlasbinBake.cmake)
include(cmake/atlasbinDiffTest.cmake)

if(ATLASBIN_INSTALL)
  include(cmake/install.cmake)
endif()
if(ATLASBIN_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
