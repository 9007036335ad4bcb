# Copy this folder into a game, call add_subdirectory() on it after find_package(atlasbin), and link `renderer`.
add_library(renderer STATIC batch.cpp textures.cpp)
target_include_directories(renderer PUBLIC .)
target_link_libraries(renderer PUBLIC atlasbin::runtime GLESv2)
