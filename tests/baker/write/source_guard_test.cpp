#include "support/project.hpp"

namespace source_guard_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(source_guard, Project)

BOOST_AUTO_TEST_CASE(no_output_replaces_a_source) {
  write_sheet("art/a", noise(2, 2), "");
  bake_to("baked", {"art"});
  const std::vector<std::pair<std::string, std::string>> sources{
      {"first.atlas", "1\n1\n"},
      {"hero.png", png_file(noise(2, 2))},
      {"misnamed.atlasbin", png_file(noise(2, 2))},
      {"unfetched.png", "version https://git-lfs.github.com/spec/v1\n"},
      {"drawing", std::string("8BPS\0\1", 6)},
      {"Title", font_file("glyphs")},
      {"level.XML", "<level/>"},
      {"data", "{\"frames\": {}}"},
      {"game.h", "int lives;"},
      {"index.html", "<!doctype html>\n<title>My game</title>\n"},
      {"Makefile", "all: \\\n  game\n\techo done\n"},
      {"rules.mk", "game: \\\n  main.o \\\n  util.o\n"},
      {"hero.pyxel", std::string("PK\3\4\0\0\0\0\0", 9)},
      {"game", std::string("\177ELF\2\1\1\0\0", 9)},
      {"main.d", "import std.stdio;\nvoid main() {}\n"},
      {"game.pak", std::string("PK\3\4\0\0\0\0\0", 9)},
      {"save.dat", std::string("\1\0\0\0\x2A\0\0\0\7", 9)},
      {"VERSION", "1.4.2\n"},
      {".env", "KEY=secret"},
      {"disk.bin", std::string(5000, '\0') + "data"},
      {"blank", "\n"},
      {"README", "The ATLB format"},
      {"page.html", "<!doctype html>\n<p>Play my game"},
      {"about.html", "<!doctype html>\n<title>atlasbin</title>\n<p>The tool that we use"},
      {"main.o.d", "main.o: \\\n  main.c \\\n  main.h\n\nmain.h:\n"},
      {"deps.d", "all: \\\n  game\n\ngame:\n\tcc game.c\n"},
      {"wide", std::string("\xFF\xFE"
                           "1\0\r\0\n\0"
                           "1\0",
                           10)}};
  for (const auto& [name, content] : sources) {
    write(name, content);
    for (Words words : std::vector<Words>{{"bake", "art", "-o"},
                                          {"bake", "art", "-o", "out", "--header"},
                                          {"bake", "art", "-o", "out", "--depfile"},
                                          {"bake", "art", "-o", "out", "--stamp"},
                                          {"inspect", "baked", "--html"},
                                          {"diff", "baked", "baked", "--html"}}) {
      words.push_back(name);
      BOOST_TEST(contains(run(words).err, name + ": error: this is "));
      BOOST_TEST(read(name) == content);
    }
  }
  BOOST_TEST(contains(errors_of({"art", "--header", "baked"}), "this is a baked file"));
  BOOST_TEST(!fs::exists("out"));
}

struct EveryOutput : Project {
  EveryOutput() {
    write_sheet("art/a", noise(2, 2), "");
    BOOST_TEST_REQUIRE(write_all() == "");
  }

  /// Returns the messages.
  static std::string write_all() {
    std::string messages = run({"bake", "art", "-o", "a.atlasbin", "--header", "a.h", "--depfile",
                                "a.d", "--stamp", "a.stamp"})
                               .err;
    messages += run({"inspect", "a.atlasbin", "--html", "a.html"}).err;
    return messages + run({"unpack", "a.atlasbin", "-o", "."}).err;
  }

  /// The stamp differs each time.
  static void check_replaced(const std::string& name, const std::string& damaged) {
    BOOST_TEST_INFO_SCOPE(name << " of " << damaged.size() << " bytes");
    const std::string whole = read(name);
    write(name, damaged);
    BOOST_TEST(write_all() == "");
    BOOST_CHECK(name == "a.stamp" ? read(name) != damaged : read(name) == whole);
  }
};

BOOST_FIXTURE_TEST_CASE(an_empty_file_or_one_with_the_mark_is_replaced, EveryOutput) {
  for (const char* name : {"a.atlasbin", "a.h", "a.stamp", "a.html", "atlas.json"}) {
    const std::string whole = read(name);
    for (const std::string& damaged :
         {whole + "more", whole.substr(0, whole.size() / 2), std::string()}) {
      check_replaced(name, damaged);
    }
  }
  check_replaced("a.d", "");
  check_replaced("a.d",
                 "./old.atlasbin: \\\n  ./gone/. \\\n  ./a\\ b.png\n\n./gone/.:\n./a\\ b.png:\n");
  for (int again = 0; again < 2; ++again) bake_to("level.assets", {"art", "--depfile", "deps.mk"});
}

BOOST_FIXTURE_TEST_CASE(without_the_mark_only_a_file_named_atlasbin_is_replaced, EveryOutput) {
  const std::string baked = read("a.atlasbin");
  for (const std::string& damaged :
       {baked.substr(0, 30), baked.substr(0, 3), std::string(baked.size(), '\0'),
        std::string(baked).replace(5, 1, "?"), std::string("<<<<<<< ours\nconflict\n"),
        std::string("version https://git-lfs.github.com/spec/v1\n")}) {
    check_replaced("a.atlasbin", damaged);
  }
  for (const std::string name : {"a.h", "a.d", "a.stamp", "a.html", "atlas.json"}) {
    const std::string whole = read(name);
    for (const std::string& damaged : {whole.substr(0, 3), std::string(whole.size(), '\0')}) {
      write(name, damaged);
      BOOST_TEST(contains(write_all(), name + ": error: this is not an earlier output"));
      BOOST_CHECK(read(name) == damaged);
    }
    write(name, whole);
  }
  write("save.dat", "level 7");
  fs::create_symlink("save.dat", "link.atlasbin");
  BOOST_TEST(run({"bake", "art", "-o", "link.atlasbin"}).code == 2);
  BOOST_TEST(read("save.dat") == "level 7");
}

BOOST_FIXTURE_TEST_CASE(one_kind_of_output_does_not_replace_another, EveryOutput) {
  for (const char* name : {"a.h", "a.d", "a.stamp", "a.html", "atlas.json"}) {
    BOOST_TEST(
        contains(run({"bake", "art", "-o", name}).err, "not an earlier output of this kind"));
  }
}

BOOST_AUTO_TEST_CASE(a_stream_is_never_followed_to_its_file) {
  write_sheet("a", noise(2, 2), "");
  bake_to("baked", {"a.atlas"});
  fs::create_symlink("/dev/stdout", "link");
  for (const std::string tail :
       {"/dev/stdout >>log", "/dev/fd/5 5>>log", "/proc/self/fd/1 >>log", "link >>log"}) {
    write("log", "one line");
    BOOST_TEST(contains(shell("'" ATLASBIN_PROGRAM "' inspect baked --html " + tail).out,
                        "this is a stream"));
    BOOST_TEST(read("log") == "one line");
  }
}

BOOST_AUTO_TEST_CASE(unpack_replaces_only_what_it_wrote) {
  write_sheet("a", noise(2, 2), "");
  bake_to("old", {"a.atlas"});
  write_sheet("a", noise(3, 3), "");
  bake_to("new", {"a.atlas"});
  BOOST_TEST(run({"unpack", "old", "-o", "ours"}).err == "");
  BOOST_TEST(run({"unpack", "new", "-o", "ours"}).err == "");

  for (const fs::path path : {"one/atlas.json", "two/pages/a.png"}) {
    write(path, "{\"frames\": {}}");
    BOOST_TEST(
        contains(run({"unpack", "new", "-o", *path.begin()}).err, path.string() + ": error:"));
    BOOST_TEST(read(path) == "{\"frames\": {}}");
  }
}

BOOST_AUTO_TEST_CASE(unpack_keeps_what_was_edited_and_then_changes_nothing) {
  write("art/f.ttf", font_file("old"));
  for (const char* name : {"art/a", "art/b"}) write_sheet(name, noise(2, 2), "");
  bake_to("old", {"art"});
  for (const char* name : {"art/a", "art/b"}) write_sheet(name, noise(3, 3), "");
  bake_to("new", {"art"});
  for (const std::string edited : {"out/pages/b.png", "out/fonts/f.ttf"}) {
    BOOST_TEST_REQUIRE(run({"unpack", "old", "-o", "out"}).err == "");
    write(edited, read(edited) + "retouched");
    must("rm -rf before && cp -r out before");
    for (const char* baked : {"old", "new"}) {
      BOOST_TEST(contains(run({"unpack", baked, "-o", "out"}).err,
                          edited + ": error: this file has been edited since"));
    }
    must("diff -r before out");
    fs::remove(edited);
  }
}

BOOST_AUTO_TEST_CASE(unpack_clears_away_its_own_leftovers) {
  for (const char* name : {"art/stays", "art/deep/goes", "art/edited"}) {
    write_sheet(name, noise(2, 2), "");
  }
  write("art/f.ttf", font_file("glyphs"));
  bake_to("old", {"art"});
  bake_to("new", {"art/stays.atlas"});
  BOOST_TEST_REQUIRE(run({"unpack", "old", "-o", "out"}).err == "");
  write("out/pages/edited.png", noise(5, 5));
  write("out/pages/mine.png", noise(2, 2));
  // The list may have come from anywhere.
  fs::copy("out/pages/stays.png", "outside.png");
  must(R"(sed -i '/"pages\/stays.png": /{h;s|pages/stays|../outside|;s/,*$/,/;G}' out/atlas.json)");
  BOOST_TEST_REQUIRE(contains(read("out/atlas.json"), "\"../outside.png\": "));

  BOOST_TEST(run({"unpack", "new", "-o", "out"}).err == "");
  BOOST_TEST(must("find out/* | LC_ALL=C sort | xargs") ==
             "out/atlas.json out/pages out/pages/edited.png out/pages/mine.png "
             "out/pages/stays.png\n");
  BOOST_TEST(fs::exists("outside.png"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace source_guard_test
