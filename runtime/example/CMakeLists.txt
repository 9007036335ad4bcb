# A project of its own, which uses atlasbin as any game would.
cmake_minimum_required(VERSION 3.22)
project(atlasbin_example LANGUAGES CXX)

find_package(atlasbin REQUIRED)
find_package(Threads)
find_package(SDL2 QUIET)
find_package(SDL2_ttf QUIET)
set(EXAMPLE_BAKE_OPTIONS "" CACHE STRING "More options for the bake, such as --repack")

# The font comes from the system, so the list that names it is written here.
set(inputs art)
find_file(EXAMPLE_FONT NAMES DejaVuSans-Bold.ttf arialbd.ttf NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/dejavu C:/Windows/Fonts)
if(EXAMPLE_FONT)
  file(CONFIGURE OUTPUT fonts.xml CONTENT
       "<globalconfig><font name=\"title\" file=\"${EXAMPLE_FONT}\"/></globalconfig>\n")
  list(APPEND inputs "${CMAKE_CURRENT_BINARY_DIR}/fonts.xml")
endif()

atlasbin_bake(example_assets INPUTS ${inputs} OUTPUT assets.atlasbin HEADER assets.h
              OPTIONS ${EXAMPLE_BAKE_OPTIONS})

add_executable(load load.cpp)
target_link_libraries(load PRIVATE atlasbin::runtime example_assets)

if(SDL2_FOUND AND SDL2_ttf_FOUND AND EXAMPLE_FONT)
  add_executable(game art.cpp game.cpp scene.cpp)
  target_link_libraries(game PRIVATE atlasbin::runtime example_assets SDL2::SDL2 SDL2_ttf::SDL2_ttf Threads::Threads)
  target_compile_definitions(game PRIVATE SDL_MAIN_HANDLED)
else()
  message(STATUS "Not building the game, which needs SDL2, SDL2_ttf and a font")
endif()
