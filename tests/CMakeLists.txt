find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
_atlasbin_import(lodepng HEADER lodepng.h LIBRARY lodepng PACKAGE liblodepng-dev)
add_subdirectory(bench)
