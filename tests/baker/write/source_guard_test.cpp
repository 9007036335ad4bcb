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

BOOST_AUTO_TEST_CASE(an_earlier_output_is_replaced_however_damaged) {
  write_sheet("art/a", noise(2, 2), "");
  const auto write_all = [] {
    bake_to("a.atlasbin", {"art", "--header", "a.h", "--depfile", "a.d", "--stamp", "a.stamp"});
    BOOST_TEST(run({"inspect", "a.atlasbin", "--html", "a.html"}).err == "");
    BOOST_TEST(run({"unpack", "a.atlasbin", "-o", "."}).err == "");
  };
  write_all();
  for (const char* name : {"a.atlasbin", "a.h", "a.d", "a.stamp", "a.html", "atlas.json"}) {
    const std::string whole = read(name);
    for (const std::string& damaged :
         {whole + "more", whole.substr(0, whole.size() / 2), whole.substr(0, 30),
          whole.substr(0, 3), std::string(whole.size(), '\0'), std::string()}) {
      BOOST_TEST_INFO_SCOPE(name << " of " << damaged.size() << " bytes");
      write(name, damaged);
      write_all();
      BOOST_CHECK(name == std::string("a.stamp") ? read(name) != damaged : read(name) == whole);
    }
  }
  for (int again = 0; again < 2; ++again) bake_to("level.assets", {"art", "--depfile", "deps.mk"});
  write("level.assets", read("level.assets").replace(5, 1, "?"));
  bake_to("level.assets", {"art"});

  write("a.atlasbin", "<<<<<<< ours\nconflict\n");
  write_all();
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace source_guard_test
