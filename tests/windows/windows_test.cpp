#include <fmt/format.h>

#include <algorithm>

#include "fixtures/features_art.hpp"
#include "text/fonts.hpp"
#include "windows/wine.hpp"

namespace windows_test {

using namespace support;

boost::test_tools::assertion_result has_windows_baker(boost::unit_test::test_unit_id /*unit*/) {
  return wine::baker_path() != nullptr;
}

struct OnWindows : Project {
  OnWindows() {
    write("art/Hero.png", noise(8, 8, 1));
    write("art/ui/heart.png", noise(8, 8, 2));
  }

  /// A bake that must succeed without a warning. Returns its summary.
  static std::string bake_exe(Words arguments, const std::string& output = "w.atlasbin") {
    arguments.insert(arguments.begin(), {"bake", "-o", output});
    const Outcome outcome = wine::run(arguments);
    BOOST_TEST_REQUIRE(outcome.err == "");
    BOOST_TEST_REQUIRE(outcome.code == 0);
    return outcome.out;
  }

  static void check_same_bake(const Words& on_windows, Words on_linux) {
    bake_exe(on_windows);
    on_linux.insert(on_linux.begin(), {"bake", "-o", "l.atlasbin"});
    BOOST_TEST_REQUIRE(run(on_linux).code == 0);
    BOOST_TEST((read("w.atlasbin") == read("l.atlasbin")),
               on_windows.front() << ": " << run({"diff", "l.atlasbin", "w.atlasbin"}).out);
  }

  static std::string refusal_of(const Words& words) {
    const Outcome outcome = wine::run(words);
    BOOST_TEST(outcome.code == 2);
    return outcome.err;
  }

  /// Gives a folder a drive letter, as "d:", or a network name, as "unc/server/share".
  static void mount(const fs::path& folder, const std::string& name) {
    wine::command_for({});  // The first call makes WINEPREFIX.
    const fs::path link = fs::path(std::getenv("WINEPREFIX")) / "dosdevices" / name;
    fs::create_directories(link.parent_path());
    fs::remove(link);
    fs::create_directory_symlink(fs::absolute(folder), link);
  }

  /// What a terminal receives from the command.
  static std::string on_a_console(const Words& words, const std::string& environment = "") {
    write("console.sh", "stty cols 200 rows 50; " + environment + " " + wine::command_for(words));
    return shell("script -qc 'sh console.sh' /dev/null").out;
  }

  /// The temporary files that a bake should have removed.
  static std::string leftovers() { return must("find . -name '.atlasbin-*'"); }
};

BOOST_FIXTURE_TEST_SUITE(windows, OnWindows, *boost::unit_test::precondition(has_windows_baker))

BOOST_AUTO_TEST_CASE(the_program_imports_only_the_systems_libraries) {
  BOOST_TEST(must("x86_64-w64-mingw32-objdump -p \"$ATLASBIN_WINDOWS_BAKER\" | "
                  "sed -n 's/.*DLL Name: //p' | LC_ALL=C sort | xargs") ==
             "KERNEL32.dll SHELL32.dll msvcrt.dll\n");
}

BOOST_AUTO_TEST_CASE(the_example_bakes_to_the_same_bytes) {
  const std::string art = SOURCE_FOLDER "/runtime/example/art";
  for (Words words : {Words{"--bleed", "-j4"}, Words{"--repack", "--premultiply"},
                      Words{"--compress", "best"}, Words{"--compress", "none"}}) {
    words.push_back(art);
    check_same_bake(words, words);
  }
}

BOOST_AUTO_TEST_CASE(texel_blocks_and_reduced_pixels_are_the_same_bytes) {
  Random random(3);
  write("art/painted.png", random_art(random, 200, 150, 0));
  Picture smoke = noise(64, 64);
  for (uint32_t& pixel : smoke.pixels) pixel ^= random.word() & 0xFF000000;
  write("art/smoke.png", smoke);
  Words formats{"bc7", "bc3"};
  if (wine::run({"bake", "art", "-o", "w.atlasbin", "--format", "astc4x4"}).code == 0) {
    formats.emplace_back("astc4x4");
  } else {
    BOOST_WARN_MESSAGE(false, "this atlasbin.exe was built without ASTC");
  }
  for (const std::string& format : formats) {
    for (const Words& words :
         {Words{"art", "--format", format}, Words{"art", "--format", format, "--compress", "best",
                                                  "--mips", "2", "--resolution", "0.7"}}) {
      check_same_bake(words, words);
    }
  }
}

BOOST_AUTO_TEST_CASE(rendered_glyphs_are_the_same_bytes) {
  write_sans("glyphs = 9 24\n");
  check_same_bake({"art"}, {"art"});
}

BOOST_AUTO_TEST_CASE(every_table_is_the_same_bytes_and_so_is_a_bake_from_the_cache) {
  features::write_art();
  const Words words{"art", "--exclude", "astc*"};
  const Words cached{"art", "--exclude", "astc*", "--cache", R"(build\cache)"};
  check_same_bake(cached, words);
  BOOST_TEST(!fs::is_empty("build/cache"));
  write("art/ui/coin_2.png", noise(3, 3));
  check_same_bake(cached, words);
}

BOOST_AUTO_TEST_CASE(every_command_prints_and_writes_the_same_bytes) {
  write("art/large.png", noise(700, 700));
  bake_to("old.atlasbin", {"art/ui"});
  bake_to("new.atlasbin", {"art"});
  for (const Words& words :
       {Words{"--help"}, Words{"inspect", "new.atlasbin"}, Words{"verify", "new.atlasbin", "-j4"},
        Words{"inspect", "new.atlasbin", "--json"}, Words{"verify", "missing.atlasbin"},
        Words{"diff", "old.atlasbin", "new.atlasbin"},
        Words{"diff", "old.atlasbin", "new.atlasbin", "--markdown"}}) {
    const Outcome expected = run(words);
    const Outcome actual = wine::run(words);
    BOOST_TEST(actual.code == expected.code);
    BOOST_TEST(actual.out == expected.out);
    BOOST_TEST(actual.err == expected.err);
  }
  for (const auto& [runner, to] : {std::pair{&run, std::string("l")}, {&wine::run, "w"}}) {
    BOOST_TEST(runner({"unpack", "new.atlasbin", "-o", to}).code == 0);
    BOOST_TEST(runner({"inspect", "new.atlasbin", "--html", to + "/page.html"}).code == 0);
    BOOST_TEST(runner({"bake", "art", "-o", to + "/a.atlasbin", "--header", to + "/a.hpp",
                       "--c-header", to + "/a.h"})
                   .code == 0);
  }
  must("diff -r l w");
}

BOOST_AUTO_TEST_CASE(paths_may_be_in_any_script) {
  write("графика/勇者 😀/é.png", noise(4, 4));
  BOOST_TEST(contains(bake_exe({"графика"}, "出力\\😀.atlasbin"), "Baked 出力/😀.atlasbin: "));
  BOOST_TEST(atlas_names(open("出力/😀.atlasbin")) == Words{"勇者 😀"});
  BOOST_TEST(contains(wine::run({"inspect", "出力\\😀.atlasbin"}).out, "勇者 😀"));
  BOOST_TEST(contains(refusal_of({"bake", "нет", "-o", "w.atlasbin"}), "нет: error: cannot find"));
}

BOOST_AUTO_TEST_CASE(a_console_shows_any_script) {
  BOOST_TEST(contains(on_a_console({"bake", "art", "-o", "выход.atlasbin"}), "выход.atlasbin"));
  BOOST_TEST(contains(on_a_console({"verify", "ελληνικά"}), "ελληνικά"));
}

BOOST_AUTO_TEST_CASE(only_a_console_gets_colour) {
  bake_to("old.atlasbin", {"art/ui"});
  bake_to("new.atlasbin", {"art"});
  const Words diff{"diff", "old.atlasbin", "new.atlasbin"};
  BOOST_TEST(contains(on_a_console(diff), "[32m"));
  BOOST_TEST(!contains(on_a_console(diff, "NO_COLOR=1"), "[32m"));
  BOOST_TEST(!contains(wine::run(diff).out, "[32m"));
}

BOOST_AUTO_TEST_CASE(backslashes_separate_folders) {
  for (const char* art : {R"(.\art\)", R"(art\ui\..)", R"(art/ui\../)"}) {
    check_same_bake({art}, {"art"});
  }
  check_same_bake({R"(art\ui\heart.png)", "--root", R"(.\art\)"},
                  {"art/ui/heart.png", "--root", "art"});
}

BOOST_AUTO_TEST_CASE(a_backslash_before_a_closing_quote_is_explained) {
  // What arrives when "my art\" -o w.atlasbin is typed.
  BOOST_TEST(contains(refusal_of({"bake", "my art\" -o w.atlasbin"}), "drop the backslash"));
}

BOOST_AUTO_TEST_CASE(wildcards_expand_in_inputs_but_not_in_patterns) {
  write("art/tree.png", noise(8, 8, 3));
  write("decoy.png", noise(8, 8, 4));
  check_same_bake({R"(art\*.png)"}, {"art/Hero.png", "art/tree.png"});
  check_same_bake({R"(a?t\*\*.PNG)"}, {"art/ui/heart.png"});
  for (const char* option : {"--keep", "--group"}) {
    check_same_bake({"art", option, "*.png"}, {"art", option, "*.png"});
  }
  check_same_bake({"art", "--exclude", "*r??.png"}, {"art", "--exclude", "tree.png"});
}

BOOST_AUTO_TEST_CASE(paths_that_differ_in_case_are_one_file) {
  check_same_bake({"art", R"(ART\hero.PNG)", R"(Art\UI)"}, {"art"});
  check_same_bake({R"(art\UI\HEART.png)", "--root", "ART"}, {"art/ui/heart.png", "--root", "art"});
  write("art/sheet.xml", sprites_xml({entry("a", "0;0;8;8", "", R"(UI\Heart.PNG)")}));
  check_same_bake({"art"}, {"art"});
  write("art/sheet.xml", sprites_xml({entry("a", "0;0;8;8", "", "heart.png")}));
  check_same_bake({"art", "-I", R"(ART\UI)"}, {"art", "-I", "art/ui"});
  BOOST_TEST(contains(refusal_of({"bake", "art/ui", "-o", "a.out", "--stamp", "A.OUT"}),
                      "two outputs have this path"));
  BOOST_TEST(contains(refusal_of({"bake", "art/ui", "-o", R"(ART\UI\HEART.PNG)"}),
                      "the output is also the input"));
}

BOOST_AUTO_TEST_CASE(art_may_lie_on_another_drive_or_a_server) {
  write("far/art/a.png", noise(8, 8));
  write("near/s.xml", sprites_xml({entry("a", "0;0;8;8")}));
  mount("far", "d:");
  mount("far", "unc/server/share");
  for (const std::string far : {"D:", R"(\\server\share)"}) {
    check_same_bake({far + R"(\art)"}, {"far/art"});
    check_same_bake({far + R"(\art\*.png)"}, {"far/art"});
    check_same_bake({"near", "-I", far + R"(\art)"}, {"near", "-I", "far/art"});
    const Words tracked{far + R"(\art)", "--stamp", far + R"(\out\stamp)"};
    BOOST_TEST(contains(bake_exe(tracked, far + R"(\out\w.atlasbin)"), "Baked"));
    BOOST_TEST(bake_exe(tracked, far + R"(\out\w.atlasbin)") == "");
    BOOST_TEST(fs::remove("far/out/w.atlasbin"));
    BOOST_TEST(contains(bake_exe(tracked, far + R"(\out\w.atlasbin)"), "Baked"));
  }
  check_same_bake({R"(d:\art)", "--root", R"(D:\)"}, {"far/art", "--root", "far"});
  BOOST_TEST(contains(refusal_of({"bake", R"(D:\art)", "--root", ".", "-o", "w.atlasbin"}),
                      "lies outside --root"));
}

BOOST_AUTO_TEST_CASE(paths_may_be_longer_than_260_characters) {
  const std::string deep = fmt::format("{0:a>100}/{0:b>100}/{0:c>100}", "");
  write(deep + "/art/hero.png", noise(8, 8));
  mount(".", "e:");
  std::string prefixed = R"(\\?\E:\)" + deep;
  std::ranges::replace(prefixed, '/', '\\');
  for (const std::string& spelling : {deep, prefixed}) {
    check_same_bake({spelling + R"(\art)"}, {deep + "/art"});
    const Words tracked{spelling + R"(\art)", "--stamp", spelling + R"(\new\stamp)"};
    const std::string output = spelling + R"(\new\w.atlasbin)";
    BOOST_TEST(contains(bake_exe(tracked, output), "Baked"));
    BOOST_TEST(bake_exe(tracked, output) == "");
    BOOST_TEST(wine::run({"verify", output}).err == "");
    BOOST_CHECK(read(deep + "/new/w.atlasbin") == read("l.atlasbin"));
    fs::remove_all(deep + "/new");
  }
}

BOOST_AUTO_TEST_CASE(a_device_is_no_output) {
  for (const char* device : {"NUL", "con", R"(art\aux.atlasbin)", "CONOUT$"}) {
    BOOST_TEST(contains(refusal_of({"bake", "art", "-o", device}), "give the path of a file"));
  }
  BOOST_TEST(contains(refusal_of({"bake", "art", "-o", "w.atlasbin", "--header", "NUL"}),
                      "give the path of a file"));
  BOOST_TEST(!fs::exists("w.atlasbin"));
  BOOST_TEST(leftovers() == "");
}

BOOST_AUTO_TEST_CASE(an_output_is_replaced_even_if_read_only) {
  check_same_bake({"art/ui"}, {"art/ui"});
  check_same_bake({"art"}, {"art"});
  fs::permissions("w.atlasbin", fs::perms::owner_read);
  check_same_bake({"art/ui"}, {"art/ui"});
  BOOST_TEST(leftovers() == "");
}

BOOST_AUTO_TEST_CASE(an_output_is_replaced_while_a_program_has_it_mapped) {
  Words entries;
  for (int i = 0; i < 2000; ++i) entries.push_back(entry(fmt::format("{:0>99}x", i), "0;0;8;8"));
  write("many/s.xml", sprites_xml(entries));
  write("many/a.png", noise(8, 8));
  bake_exe({"many"});
  const std::string listing = run({"inspect", "w.atlasbin"}).out;
  // The listing overfills the pipe, so the reader lives until the bake is over.
  must(fmt::format("{} | {{ dd bs=1 count=1 status=none && {} && cat; }} >listing",
                   wine::command_for({"inspect", "w.atlasbin"}),
                   wine::command_for({"bake", "art", "-q", "-o", "w.atlasbin"})));
  BOOST_TEST((read("listing") == listing));
  BOOST_TEST(atlas_names(open("w.atlasbin")) == (Words{"root", "ui"}));
  BOOST_TEST(leftovers() == "");
}

BOOST_AUTO_TEST_CASE(writers_of_one_output_take_turns) {
  write("art/large.png", noise(700, 700));
  const std::string command = wine::command_for({"bake", "art", "-q", "-o", "w.atlasbin"});
  BOOST_TEST(must("for i in 1 2 3 4; do { " + command + " || echo failed; } & done; wait") == "");
  BOOST_TEST(run({"verify", "w.atlasbin"}).code == 0);
  BOOST_TEST(leftovers() == "");
}

BOOST_AUTO_TEST_CASE(the_stamp_sees_each_change_and_nothing_else) {
  const auto bakes = [] { return !bake_exe({R"(art\*.png)", "--stamp", "stamp"}).empty(); };
  BOOST_TEST(bakes());
  write("art/notes.doc", "unrelated");
  BOOST_TEST(!bakes());
  write("art/Hero.png", noise(8, 8, 9));
  BOOST_TEST(bakes());
  write("art/new.png", noise(8, 8, 5));
  BOOST_TEST(bakes());
  fs::remove("art/Hero.png");
  BOOST_TEST(bakes());
  BOOST_TEST(!bakes());
}

BOOST_AUTO_TEST_CASE(watching_bakes_again_after_a_change) {
  write("new.png", noise(8, 8, 5));
  // The watcher ends when it next prints to the closed pipe.
  must(
      fmt::format("timeout 120 {} | {{ read watching; read baked; read memory; cp new.png art; "
                  "read baked; cp w.atlasbin second; exec <&-; rm art/new.png; }}",
                  wine::command_for({"bake", "art", "--watch", "-o", "w.atlasbin"})));
  BOOST_TEST(picture_of(open("second"), "new") == noise(8, 8, 5));
}

BOOST_AUTO_TEST_CASE(a_depfile_has_forward_slashes_and_an_output_newer_than_its_folder) {
  bake_exe({R"(art\ui)", "--depfile", R"(art\ui\w.d)"}, R"(art\ui\w.atlasbin)");
  BOOST_TEST(contains(read("art/ui/w.d"),
                      "./art/ui/w.atlasbin: \\\n  ./art/ui/. \\\n  ./art/ui/heart.png\n"));
  BOOST_TEST((fs::last_write_time("art/ui/w.atlasbin") >= fs::last_write_time("art/ui")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace windows_test
