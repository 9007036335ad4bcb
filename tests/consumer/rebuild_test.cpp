#include <algorithm>
#include <boost/test/data/test_case.hpp>
#include <functional>

#include "consumer/consumer.hpp"

namespace rebuild_test {

using namespace support;

const Words generators{"Ninja", "Ninja Multi-Config", "Unix Makefiles"};

struct Game : Consumer {
  /// Writes and configures "my game", which has atlasbin_bake(assets ...) and then the lines
  /// `more`.
  void start(const std::string& generator, const std::string& bake_arguments,
             const std::string& more = "") const {
    write("my game/CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.22)\nproject(game C)\n"
          "find_package(atlasbin REQUIRED)\natlasbin_bake(assets " +
              bake_arguments + ")\n" + more);
    configure("my game", "-G '" + generator + "'");
  }

  /// The change must cause one bake, after which the build does nothing. Returns that build's
  /// output.
  static std::string check_rebakes(const std::string& what, const std::function<void()>& change) {
    BOOST_TEST_INFO_SCOPE(what);
    change();
    std::string output = build();
    BOOST_TEST(contains(output, "Baked "));
    BOOST_TEST(output.find("Baked ") == output.rfind("Baked "));
    const std::string second = build();
    BOOST_TEST(!contains(second, "Baked "));
    BOOST_TEST(!contains(second, "Building"));
    return output;
  }
};

BOOST_FIXTURE_TEST_SUITE(rebuild, Game)

BOOST_DATA_TEST_CASE(every_change_rebakes_once, generators, generator) {
  write_sheet("my game/the art/герой", noise(4, 4), "s:0,0,1,1\n");
  write("my game/list.xml",
        "<globalconfig><config name='far' file='far/far.atlas'/><font name='f' "
        "file='f.ttf'/></globalconfig>");
  write("my game/far/far.atlas", "1\n1\n");
  write("my game/late/far.bmp", noise(2, 2));
  write("my game/f.ttf", font_file("1"));
  fs::create_directory("my game/early");
  write("my game/main.cpp",
        "#include \"assets.h\"\nint main() { return assets::atlases::far_.position > 9; }\n");
  start(generator,
        "INPUTS \"the art\" list.xml OUTPUT \"out/my assets.atlasbin\" HEADER gen/assets.h OPTIONS "
        "-I early -Ilate ${MORE}",
        "enable_language(CXX)\nforeach(name one two)\nadd_executable(${name} "
        "main.cpp)\ntarget_link_libraries(${name} "
        "PRIVATE assets)\nendforeach()\n");
  const fs::path output = "my build/out/my assets.atlasbin";

  check_rebakes("the first build", [] {});
  const std::string pixels =
      check_rebakes("an image", [] { write("my game/the art/герой.png", noise(4, 4, 2)); });
  BOOST_TEST(!contains(pixels, "Building"));
  const std::string rect =
      check_rebakes("a rect", [] { write("my game/the art/герой.atlas", "1\n1\ns:1,1,2,2\n"); });
  BOOST_TEST(!contains(rect, "Building"));
  check_rebakes("a font", [] { write("my game/f.ttf", font_file("2")); });
  check_rebakes("a linked atlas's image", [] { write("my game/late/far.bmp", noise(3, 3)); });
  check_rebakes("a PNG that shadows a BMP", [] { write("my game/late/far.png", noise(5, 5)); });
  check_rebakes("an image in an earlier folder",
                [] { write("my game/early/far.png", noise(6, 6)); });
  BOOST_TEST(open(output).find_page("early/far.png")->width == 6);

  const std::string added = check_rebakes(
      "a new folder", [] { write_sheet("my game/the art/sub/new", noise(2, 2), ""); });
  BOOST_TEST(contains(added, "Building"));
  check_rebakes("a new file in it",
                [] { write_sheet("my game/the art/sub/newer", noise(2, 2), ""); });
  BOOST_TEST(open(output).atlases().size() == 4U);
  check_rebakes("removed files", [] { fs::remove_all("my game/the art/sub"); });
  BOOST_TEST(open(output).atlases().size() == 2U);

  check_rebakes("a deleted output", [&] { fs::remove(output); });
  check_rebakes("a deleted header", [] { fs::remove("my build/gen/assets.h"); });
  check_rebakes("a new baker", [] { must("touch 'moved prefix/bin/atlasbin'"); });
  check_rebakes("an option", [&] { configure("my game", "-DMORE=--repack"); });
  BOOST_TEST(open(output).pages()[0].name == "packed-000.png");
}

BOOST_DATA_TEST_CASE(a_failed_bake_fails_until_it_is_fixed, generators, generator) {
  write_sheet("my game/art/a", noise(4, 4), "");
  start(generator, "INPUTS art OUTPUT a.atlasbin");
  build("--target assets");
  write("my game/art/a.atlas", "1\n1\ns:0,0,16px,1\n");
  for (int attempt = 0; attempt < 2; ++attempt) {
    const Outcome outcome = try_build();
    BOOST_TEST(outcome.code != 0);
    BOOST_TEST(
        contains("\n" + outcome.out, "\n" + folder().string() + "/my game/art/a.atlas:3: error: "));
  }
  check_rebakes("the fix", [] { write("my game/art/a.atlas", "1\n1\n"); });
}

BOOST_DATA_TEST_CASE(an_output_among_the_inputs_settles, generators, generator) {
  write_sheet("my game/art/a", noise(4, 4), "");
  start(generator,
        "INPUTS art OUTPUT \"${CMAKE_SOURCE_DIR}/art/a.atlasbin\" HEADER "
        "\"${CMAKE_SOURCE_DIR}/art/a.h\"");
  check_rebakes("the first build", [] {});
  check_rebakes("a new file", [] { write_sheet("my game/art/b", noise(2, 2), ""); });
}

BOOST_DATA_TEST_CASE(no_name_makes_it_stale_or_restless, generators, generator) {
  const std::string stem = "my game/art/define/ends /ui (old)/#$'&*\";|:=%([,!@~";
  start(generator, "INPUTS art OUTPUT a.atlasbin");
  check_rebakes("the first build", [&] { write_sheet(stem, noise(1, 1), ""); });
  check_rebakes("an image", [&] { write(stem + ".png", noise(2, 2)); });
  BOOST_TEST(open("my build/a.atlasbin").pages()[0].width == 2);
}

BOOST_DATA_TEST_CASE(generated_art_is_baked_in_the_same_build, generators, generator) {
  write("my game/art/a.atlas", "1\n1\n");
  start(generator, "INPUTS art OUTPUT a.atlasbin OPTIONS -I \"${CMAKE_BINARY_DIR}\" DEPENDS paint",
        R"(add_custom_target(paint COMMAND "${CMAKE_COMMAND}" -E copy_if_different
                             "${CMAKE_SOURCE_DIR}/source" a.png VERBATIM))");
  for (const int side : {1, 2}) {
    check_rebakes("a new source", [&] { write("my game/source", noise(side, side)); });
    BOOST_TEST(open("my build/a.atlasbin").pages()[0].width == side);
  }
}

BOOST_DATA_TEST_CASE(what_depends_on_the_output_runs_only_after_a_bake, generators, generator) {
  start(generator, "INPUTS art OUTPUT a.atlasbin",
        R"(add_custom_command(OUTPUT copy COMMAND "${CMAKE_COMMAND}" -E copy a.atlasbin copy
                              DEPENDS assets "${CMAKE_BINARY_DIR}/a.atlasbin" COMMENT Building)
           add_custom_target(ship ALL DEPENDS copy))");
  for (const int side : {1, 2}) {
    check_rebakes("an image", [&] { write_sheet("my game/art/a", noise(side, side), ""); });
    BOOST_TEST(open("my build/copy").pages()[0].width == side);
  }
}

BOOST_DATA_TEST_CASE(links_never_make_it_stale, generators, generator) {
  write("real/art/s.xml", sprites_xml({entry("s", "0;0;1;1", "", "../tex/t.png")}));
  write("real/tex/older.png", noise(3, 3));
  write("real/tex/first.png", noise(1, 1));
  write("my game/tex/t.png", noise(9, 9));
  fs::create_symlink("first.png", "real/tex/t.png");
  fs::create_directory_symlink("../real/art", "my game/art");
  start(generator, "INPUTS art OUTPUT a.atlasbin");
  build();
  check_rebakes("an image behind a link", [] { write("real/tex/first.png", noise(2, 2)); });
  check_rebakes("a repointed link", [] { must("ln -sf older.png real/tex/t.png"); });
  BOOST_TEST(open("my build/a.atlasbin").pages()[0].width == 3);
}

BOOST_AUTO_TEST_CASE(patterns_reach_the_baker_unexpanded) {
  for (const char* image : {"a.png", "b.png", "bg sky.png", "level/c.png", "wip/d.png"}) {
    write(fs::path("my game/art") / image, noise(2, 2, static_cast<uint32_t>(*image)));
  }
  start("Unix Makefiles",
        "INPUTS art OUTPUT a.atlasbin EXCLUDE wip/ [a].png KEEP bg* GROUP level OPTIONS --strict");
  build();
  const auto file = open("my build/a.atlasbin");
  BOOST_TEST(file.sprites().size() == 3U);
  BOOST_TEST(page_names(file) == (Words{"bg sky.png", "packed-000.png", "packed-001.png"}));
}

BOOST_DATA_TEST_CASE(a_generator_expression_may_give_nothing_or_a_list, generators, generator) {
  for (const char* image :
       {"art/a.png", "art/b.png", "art/c,d.png", "art/g.png", "more/e.png", "most/f.png"}) {
    write(fs::path("my game") / image, noise(2, 2));
  }
  write("my game/more/s.xml", sprites_xml({entry("s", "0;0;1;1", "", "far.png")}));
  write("my game/far/far.png", noise(2, 2));
  start(generator, R"(OUTPUT a.atlasbin
    INPUTS art $<$<CONFIG:Release>:more ${CMAKE_SOURCE_DIR}/most>
    EXCLUDE "$<$<CONFIG:Release>:a.png;b.png>" c,d.png
    KEEP $<$<CONFIG:Release>:e.png> GROUP $<$<CONFIG:Release>:f.png>
    OPTIONS --strict $<$<CONFIG:Release>:--premultiply -I far> --include $<0:gone>)");
  for (const std::string configuration : {"Debug", "Release"}) {
    configure("my game", "-DCMAKE_BUILD_TYPE=" + configuration);
    build("--config " + configuration);
    const auto file = open("my build/a.atlasbin");
    Words names;
    for (const atlasbin::Sprite& sprite : file.sprites()) names.emplace_back(sprite.name);
    std::ranges::sort(names);
    const bool is_release = configuration == "Release";
    BOOST_TEST(names == (is_release ? Words{"e", "f", "g", "s"} : Words{"a", "b", "g"}));
    BOOST_TEST(static_cast<bool>(file.find_page("e.png")) == is_release);
    BOOST_TEST((file.alpha_mode() == atlasbin::AlphaMode::premultiplied) == is_release);
  }
}

BOOST_DATA_TEST_CASE(an_edit_to_any_rules_file_rebakes_once, generators, generator) {
  write("my game/art/hero.png", noise(12, 12));
  for (const char* file : {"phone.ini", "rules/early.ini", "late.ini"}) {
    write(fs::path("my game") / file, "[hero.png]\npadding = 2\n");
  }
  start(generator,
        "INPUTS art OUTPUT a.atlasbin RULES phone.ini $<0:gone.ini> "
        "OPTIONS --strict --rules rules/early.ini $<1:--rules=late.ini>");
  check_rebakes("the first build", [] {});
  // Each of these outranks those before it.
  for (const auto& [file, columns] : {std::pair{"art/atlasbin.ini", 2U},
                                      {"art/atlasbin.ini", 3U},
                                      {"rules/early.ini", 4U},
                                      {"late.ini", 6U},
                                      {"phone.ini", 12U}}) {
    const std::string rules = "[hero.png]\ncells = " + std::to_string(columns) + "x1\n";
    const fs::path path = fs::path("my game") / file;
    check_rebakes(file, [&] { write(path, rules); });
    BOOST_TEST(open("my build/a.atlasbin").sprites().size() == columns);
  }
}

BOOST_AUTO_TEST_CASE(the_function_alone_serves_a_game_with_the_drop_in_runtime) {
  write("my game/art/hero.png", noise(2, 2));
  write("my game/main.c", "#include \"a.h\"\nint main(void) { return !&a_sprites_root__hero; }\n");
  write("my game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(game C)
    set(ATLASBIN_BAKER "${CMAKE_PREFIX_PATH}/bin/atlasbin")
    file(GLOB_RECURSE function "${CMAKE_PREFIX_PATH}/atlasbinBake.cmake")
    include("${function}")
    atlasbin_bake(assets INPUTS art OUTPUT a.atlasbin HEADER a.hpp C_HEADER a.h)
    add_executable(game main.c)
    target_include_directories(game PRIVATE "${CMAKE_PREFIX_PATH}/share/atlasbin/runtime/include")
    target_link_libraries(game PRIVATE assets))");
  configure("my game");
  build();
  must("'my build/game'");
}

BOOST_AUTO_TEST_CASE(only_a_file_that_the_baker_would_replace_passes_the_configuration) {
  write("my game/art/hero.png", noise(2, 2));
  const std::string baked = bake_to("baked", {"my game/art", "--header", "ids"});
  start("Ninja", "INPUTS art OUTPUT game.pak HEADER ids.h");
  for (const auto& [name, earlier] : {std::pair{"game.pak", baked}, {"ids.h", read("ids")}}) {
    const fs::path path = fs::path("my build") / name;
    for (const std::string& other : {std::string("PK\3\4\0\0\0\0\0", 9), std::string(5000, '\0'),
                                     std::string("The ATLB format"), std::string("//")}) {
      write(path, other);
      BOOST_TEST(contains(shell(cmake("'my build'")).out, name));
    }
    for (const std::string& ours : {std::string(), earlier}) {
      write(path, ours);
      must(cmake("'my build'"));
    }
  }
}

BOOST_AUTO_TEST_CASE(arguments_that_would_do_harm_stop_the_configuration) {
  write("my game/game.h", "int lives;\n");
  start("Ninja", "INPUTS art OUTPUT a.atlasbin HEADER \"${HEADER}\" EXCLUDE \"a${PATTERN}\" *.psd");
  BOOST_TEST(
      contains(shell(cmake("'my build' -DPATTERN='[[]'")).out, "A CMake list cannot hold a[[]"));
  BOOST_TEST(
      contains(shell(cmake("'my build' -DPATTERN= -DHEADER='../my game/game.h'")).out, "game.h"));
  BOOST_TEST(try_build("--target clean").code != 0);
  BOOST_TEST(read("my game/game.h") == "int lives;\n");
}

BOOST_AUTO_TEST_CASE(each_configuration_may_have_its_own_output) {
  write_sheet("my game/art/a", noise(4, 4), "");
  start("Ninja Multi-Config", "INPUTS art OUTPUT $<CONFIG>/a.atlasbin HEADER $<CONFIG>/a.h");
  for (const bool first_time : {true, false}) {
    for (const std::string configuration : {"Debug", "Release"}) {
      BOOST_TEST(static_cast<bool>(contains(build("--config " + configuration), "Baked ")) ==
                 first_time);
      BOOST_TEST(fs::exists("my build/" + configuration + "/a.h"));
    }
  }
}

BOOST_AUTO_TEST_CASE(it_keeps_a_cache_and_follows_the_old_layout) {
  write("my game/art/a.png", noise(4, 4));
  write("my game/art/b.png", noise(4, 4, 2));
  bake_to("my game/the release", {"my game/art"});
  start("Ninja", "INPUTS art OUTPUT a.atlasbin LAYOUT_FROM \"the release\"");
  BOOST_TEST(contains(check_rebakes("the first build", [] {}), "Kept 2 sprites"));
  BOOST_TEST(!fs::is_empty("my build/CMakeFiles/assets.cache"));
  check_rebakes("the old file", [] {
    bake_to("my game/the release", {"my game/art", "--padding", "9"});
  });
  BOOST_CHECK(read("my build/a.atlasbin") == read("my game/the release"));
  build("--target clean");
  BOOST_TEST(!fs::exists("my build/CMakeFiles/assets.cache"));
}

BOOST_AUTO_TEST_CASE(the_diff_test_guards_a_baseline_and_a_target_updates_it) {
  write_sheet("my game/art/a", noise(4, 4), "hero:0,0,4,4\n");
  start("Ninja", "INPUTS art OUTPUT a.atlasbin",
        "enable_testing()\natlasbin_add_diff_test(NAME same BAKED assets BASELINE \"base "
        "line/a.atlasbin\" OPTIONS --ignore-layout -j 1)\n");
  const std::string ctest =
      "'" CTEST_PROGRAM "' --test-dir 'my build' --output-on-failure --no-tests=error";
  build();
  const Outcome missing = shell(ctest);
  BOOST_TEST(missing.code != 0);
  BOOST_TEST(contains(missing.out, "same_update"));
  build("--target same_update");
  must(ctest);

  write("my game/art/a.png", noise(4, 4).fill(0, 0, 1, 1, red));
  build();
  const Outcome changed = shell(ctest);
  BOOST_TEST(changed.code != 0);
  BOOST_TEST(contains(changed.out, "changed sprite \"a\" \"hero\": 1 pixel"));
  BOOST_TEST(fs::exists("my build/same.html"));
  build("--target same_update");
  must(ctest);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rebuild_test
