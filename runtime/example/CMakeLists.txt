# A project of its own, which uses atlasbin as any game would.
cmake_minimum_required(VERSION 3.22)
project(atlasbin_example LANGUAGES CXX)

find_package(atlasbin REQUIRED)
find_package(SDL2 QUIET)
find_library(EXAMPLE_GLES GLESv2)
set(EXAMPLE_BAKE_OPTIONS "" CACHE STRING "More options for the bake, such as --repack")

# The font comes from the system, and is copied to the name that atlasbin.ini knows.
set(inputs art)
find_file(EXAMPLE_FONT NAMES DejaVuSans-Bold.ttf arialbd.ttf NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/dejavu C:/Windows/Fonts)
if(EXAMPLE_FONT)
  configure_file("${EXAMPLE_FONT}" sans.ttf COPYONLY)
  list(APPEND inputs "${CMAKE_CURRENT_BINARY_DIR}/sans.ttf")
  set(rules RULES atlasbin.ini)
endif()

atlasbin_bake(example_assets INPUTS ${inputs} OUTPUT assets.atlasbin HEADER assets.h ${rules}
              OPTIONS ${EXAMPLE_BAKE_OPTIONS})

add_executable(load load.cpp)
target_link_libraries(load PRIVATE atlasbin::runtime example_assets)

if(SDL2_FOUND AND EXAMPLE_GLES AND EXAMPLE_FONT)
  add_subdirectory(renderer)
  add_executable(game art.cpp game.cpp scene.cpp)
  target_link_libraries(game PRIVATE example_assets renderer SDL2::SDL2)
  target_compile_options(game PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
  target_compile_definitions(game PRIVATE SDL_MAIN_HANDLED)
else()
  message(STATUS "Not building the game, which needs SDL2, OpenGL ES 3 and a font")
endif()
