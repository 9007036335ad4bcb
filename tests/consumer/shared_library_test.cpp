#include "consumer/consumer.hpp"

namespace shared_library_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(shared_library, Consumer)

BOOST_AUTO_TEST_CASE(it_is_versioned_exports_only_the_api_and_runs_a_game) {
  install_shared_runtime();
  const std::string dynamic = must("readelf -d shared/lib/libatlasbin.so");
  BOOST_TEST(contains(dynamic, "soname: [libatlasbin.so.3."));
  BOOST_TEST(!contains(dynamic, "libstdc++"));
  must("nm -DCj --defined-only shared/lib/libatlasbin.so | '" PROGRAMS_FOLDER "/check_exports.sh'");

  write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(game CXX)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    find_package(atlasbin REQUIRED)
    atlasbin_bake(art INPUTS "${EXAMPLE}/art" OUTPUT assets.atlasbin HEADER assets.h)
    add_executable(load "${EXAMPLE}/load.cpp")
    target_link_libraries(load art))");
  configure("game",
            "-Datlasbin_DIR=\"$PWD/shared/lib/cmake/atlasbin\" -DATLASBIN_BAKER='" ATLASBIN_PROGRAM
            "' -DEXAMPLE='" SOURCE_FOLDER "/runtime/example'");
  build();
  BOOST_TEST(contains(must("readelf -d 'my build/load'"), "libatlasbin.so.3."));
  BOOST_TEST(
      contains(must("cd 'my build' && ./load"), "draws its 128x192 pixels at 84,32, sized 32x48"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace shared_library_test
