#include <fmt/format.h>

#include "consumer/consumer.hpp"

namespace package_test {

using namespace support;

/// Fails to compile if any flag has leaked from atlasbin.
const std::string program = R"(
#include <cstdio>
#include "assets.h"
#include "ids.h"

#if !defined(__cpp_exceptions) || !defined(__cpp_rtti) || defined(__OPTIMIZE__) || defined(NDEBUG) || defined(__STRICT_ANSI__)
#error a flag has leaked
#endif
int main(int, char** argv) {
  const atlasbin_sprite_id* unused = &ids_sprites_a__hero;
  const auto file = atlasbin::File::open(argv[1]);
  std::printf("width %d\n", file->get(assets::sprites::a::hero)->rect.width);
})";

struct Game : Consumer {
  /// Builds and runs a game whose CMakeLists.txt gets atlasbin with these lines.
  void check_builds_with(const std::string& getting_atlasbin,
                         const std::string& options = "") const {
    write_sheet("game/art/a", noise(8, 8), "hero:0,0,7,7\n");
    write("game/main.cpp", program);
    write("game/CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.22)\nproject(game CXX)\nenable_testing()\n" +
              getting_atlasbin + R"(
        atlasbin_bake(game_assets INPUTS art OUTPUT assets.atlasbin HEADER assets.h C_HEADER c/ids.h OPTIONS --premultiply)
        add_executable(game main.cpp)
        target_link_libraries(game PRIVATE atlasbin::runtime game_assets)
        add_test(NAME game COMMAND game $<TARGET_PROPERTY:game_assets,ATLASBIN_FILE>))");
    configure("game", "-G Ninja " + options);
    build();
    const std::string tests = must("'" CTEST_PROGRAM "' --test-dir 'my build' -V");
    BOOST_TEST(contains(tests, "width 7"));
    BOOST_TEST(contains(tests, "0 tests failed out of 1\n"));
    BOOST_TEST(must("find 'my build' -name 'atlasbin_tests*' -o -name 'CPack*'") == "");
  }
};

const std::string reusing_objects =
    "'-DCMAKE_CXX_COMPILER_LAUNCHER=" PROGRAMS_FOLDER "/reuse_objects.sh;" BUILD_FOLDER "' ";
/// A project with no language does not search a folder such as lib/x86_64-linux-gnu.
const std::string naming_the_package =
    R"sh(-Datlasbin_DIR="$(dirname "$(find "$PWD" -name atlasbinConfig.cmake)")" )sh";
const std::string without_boost = "-DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON ";

BOOST_FIXTURE_TEST_SUITE(package, Game)

BOOST_AUTO_TEST_CASE(find_package_needs_only_zstd) {
  check_builds_with("find_package(atlasbin 1.0 REQUIRED)");
  BOOST_TEST(shell("grep -iE 'boost|flatbuffers|xxhash|fmt' 'my build/CMakeCache.txt' 'my "
                   "build/build.ninja'")
                 .out == "");
}

BOOST_AUTO_TEST_CASE(without_zstd_the_package_is_not_found_and_says_why) {
  write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(game NONE)
    find_package(atlasbin QUIET)
    if(NOT atlasbin_FOUND AND NOT TARGET atlasbin::runtime)
      message(STATUS "going without: ${atlasbin_NOT_FOUND_MESSAGE}")
    endif())");
  const std::string output = configure(
      "game", naming_the_package +
                  "-DCMAKE_FIND_ROOT_PATH=\"$PWD/game\" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY");
  BOOST_TEST(contains(output, "going without: atlasbin needs zstd. Install it"));
}

BOOST_AUTO_TEST_CASE(each_configuration_gets_its_own_library_from_vcpkg) {
  write("vcpkg/lib/libzstd_static.a", "");
  write("vcpkg/include/zstd.h", read("/usr/include/zstd.h"));
  write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(game NONE)
    set(vcpkg "${CMAKE_SOURCE_DIR}/../vcpkg")
    list(PREPEND CMAKE_PREFIX_PATH "${vcpkg}/debug" "${vcpkg}")
    find_package(atlasbin REQUIRED)
    file(GENERATE OUTPUT $<CONFIG>.txt CONTENT $<TARGET_FILE:atlasbin::zstd>))");
  for (const std::string name : {"libzstd_staticd.a", "libzstd_static.a"}) {
    must("rm -rf 'my build' vcpkg/debug/lib/*");
    write("vcpkg/debug/lib/" + name, "");
    configure("game", naming_the_package + "-G 'Ninja Multi-Config'");
    BOOST_TEST(contains(read("my build/Debug.txt"), "vcpkg/debug/lib/" + name));
    BOOST_TEST(contains(read("my build/Release.txt"), "vcpkg/lib/libzstd_static.a"));
    BOOST_TEST(contains(read("my build/RelWithDebInfo.txt"), "vcpkg/lib/libzstd_static.a"));
  }
}

BOOST_AUTO_TEST_CASE(an_unfit_library_stops_the_configuration) {
  const auto version = [](const std::string& macros, int major, int minor, int release) {
    return fmt::format("#define {0}_MAJOR {1}\n#define {0}_MINOR  {2}\n#define {0}_RELEASE {3}\n",
                       macros, major, minor, release);
  };
  write("old/xxhash.h", version("XXH_VERSION", 0, 7, 3));
  write("old/zstd.h", version("ZSTD_VERSION", 1, 3, 8));
  write("old/jpeglib.h", "#define JPEG_LIB_VERSION 90\n");
  for (const auto& [variable, message] :
       {std::pair{"ATLASBIN_xxhash_INCLUDE_DIR", "needs xxhash 0.8.0 or later"},
        {"ATLASBIN_zstd_INCLUDE_DIR", "needs zstd 1.4.0 or later"},
        {"JPEG_INCLUDE_DIR", "needs libjpeg-turbo"}}) {
    const Outcome outcome =
        shell(cmake(fmt::format("-S '{0}' -B {1} -D{1}=\"$PWD/old\"", SOURCE_FOLDER, variable)));
    BOOST_TEST(outcome.code != 0);
    BOOST_TEST(contains(outcome.out, message));
  }
}

BOOST_AUTO_TEST_CASE(fetch_content_builds_the_baker_too) {
  must("mkdir repository && cd '" SOURCE_FOLDER
       "' && cp -r CMakeLists.txt baker cmake runtime schema tests \"$OLDPWD/repository\"");
  must(
      "cd repository && git init -q -b main && git add . && "
      "git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm all");
  check_builds_with(
      "include(FetchContent)\nFetchContent_Declare(atlasbin GIT_REPOSITORY \"file://" +
          folder().string() + "/repository\" GIT_TAG main)\nFetchContent_MakeAvailable(atlasbin)",
      reusing_objects);
}

BOOST_AUTO_TEST_CASE(add_subdirectory_with_a_host_baker_needs_no_boost) {
  check_builds_with("add_subdirectory(\"" SOURCE_FOLDER "\" atlasbin)",
                    reusing_objects + without_boost + "-DATLASBIN_BAKER='" ATLASBIN_PROGRAM "'");
}

BOOST_AUTO_TEST_CASE(a_c_program_links_without_the_cxx_library) {
  write("game/main.c",
        "#include <atlasbin/atlasbin.h>\nint main(void) {\n  atlasbin_file* file;\n"
        "  atlasbin_decoder_destroy(atlasbin_decoder_create());\n"
        "  return atlasbin_open(\"gone\", &file) != ATLASBIN_CANNOT_OPEN;\n}\n");
  must(
      "mv 'moved prefix' prefix && export PKG_CONFIG_PATH=$(dirname $(find \"$PWD/prefix\" -name "
      "atlasbin.pc)) && "
      "cc -std=c99 -pedantic-errors game/main.c $(pkg-config --cflags --libs atlasbin) && "
      "LD_LIBRARY_PATH=$(pkg-config --variable=libdir atlasbin) ./a.out "
      "&& mv prefix 'moved prefix'");

  write("game/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.22)\nproject(game C)\nfind_package(atlasbin REQUIRED)\n"
        "add_executable(game main.c)\ntarget_link_libraries(game atlasbin::runtime)\n");
  configure("game");
  build();
  must("'my build/game'");
}

BOOST_AUTO_TEST_CASE(cpack_makes_a_deb) {
  must("'" CPACK_PROGRAM "' --config '" BUILD_FOLDER "/CPackConfig.cmake' -B \"$PWD\"");
  const std::string files = must("dpkg-deb -c atlasbin_*.deb");
  for (const char* file : {"bin/atlasbin", "atlasbin/atlasbin.h", "/libatlasbin.",
                           "atlasbinConfig.cmake", "atlasbin.pc"}) {
    BOOST_TEST(contains(files, file));
  }
  BOOST_TEST(contains(must("dpkg-deb -f atlasbin_*.deb Depends"), "libboost-program-options"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace package_test
