#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "support/project.hpp"

using namespace support;
using atlasbin::Status;

namespace {

/// Each constant's identifier, and the name of the sprite that its position stands for.
std::map<std::string, std::string> meanings(const Words& names) {
  std::string entries;
  for (const std::string& name : names) entries += name + ":0,0,1,1\n";
  Project::write_sheet("art/a", noise(1, 1), entries);
  const auto file = Project::bake({"art", "--header", "ids.h"});

  std::map<std::string, std::string> found;
  const std::string header = Project::read("ids.h");
  constexpr std::string_view type = "::SpriteId ";
  for (size_t at = header.find(type); at != std::string::npos; at = header.find(type, at)) {
    at += type.size();
    const size_t brace = header.find('{', at);
    found[header.substr(at, brace - at)] =
        file.sprites()[std::stoul(header.substr(brace + 1, 9))].name;
  }
  BOOST_TEST(found.size() == names.size());
  return found;
}

const Words awkward_names{"walk left", "walk-left",  "walk_left", "2x",    "n2x",    "class",
                          "class_",    "NULL",       "EOF",       "errno", "linux",  "__FILE__",
                          "_Reserved", "герой",      "英雄",      "!!!",   "???",    "ends\\",
                          "a\"b*/",    "\u202Ebidi", "atlasbin",  "std",   "SIGINT", "st_mtime",
                          "stdin",     "a",          "ids"};

const std::string compile =
    "'" CXX_COMPILER "' -std=gnu++20 -Wall -Wextra -Werror -fsyntax-only -I'" SOURCE_FOLDER
    "/runtime/include' use.cpp";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(header, Project)

BOOST_AUTO_TEST_CASE(ordinary_names_read_naturally) {
  const auto found = meanings({"editor 2d mode", "Hero", "ui/ok", "3 lives", "default"});
  BOOST_TEST(found.at("editor_2d_mode") == "editor 2d mode");
  BOOST_TEST(found.at("Hero") == "Hero");
  BOOST_TEST(found.at("ui_ok") == "ui/ok");
  BOOST_TEST(found.at("n3_lives") == "3 lives");
  BOOST_TEST(found.at("default_") == "default");
}

BOOST_AUTO_TEST_CASE(any_names_compile_and_a_misspelt_one_does_not) {
  std::string program = "#include <bits/stdc++.h>\n#include <sys/stat.h>\n#include \"ids.h\"\n";
  for (const auto& [identifier, name] : meanings(awkward_names)) {
    program += fmt::format("static_assert(ids::sprites::a::{}.position < {});\n", identifier,
                           awkward_names.size());
  }
  write("use.cpp", program);
  must(compile);
  write("use.cpp", "#include \"ids.h\"\nauto id = ids::sprites::a::wlak;\n");
  BOOST_TEST(contains(shell(compile).out, "wlak"));
}

BOOST_AUTO_TEST_CASE(headers_compile_beside_the_c_library) {
  std::string program;
  for (const char* header : {"inttypes", "math", "net/if", "pthread", "signal", "stdio", "stdlib",
                             "strings", "sys/stat", "time", "unistd"}) {
    program += fmt::format("#include <{}.h>\n", header);
  }
  const Words macros{"PRId64",    "SCNxLEAST8", "M_PIl",   "M_Ef32x",
                     "L_ctermid", "ifr_name",   "si_utime"};
  meanings(macros);
  for (const char* stem : {"index", "time", "link", "log", "y1f", "tm", "size_t", "pthread_t"}) {
    bake({"art", "--header", fmt::format("{}.hh", stem)});
    program += fmt::format("#include \"{0}.hh\"\nauto {0}_id = {0}_::sprites::a::PRId64_;\n", stem);
  }
  write("use.cpp", program);
  must(compile);
}

BOOST_AUTO_TEST_CASE(names_that_the_c_library_leaves_free_stay_as_they_are) {
  for (const auto& [identifier, name] : meanings({"index", "time", "log", "PRIde", "M_Elf", "f"})) {
    BOOST_TEST(identifier == name);
  }
  bake({"art", "--header", "logo.h"});
  BOOST_TEST(contains(read("logo.h"), "namespace logo {"));
  bake({"art", "--header", "log.h", "--namespace", "log"});
  BOOST_TEST(contains(read("log.h"), "namespace log {"));
}

BOOST_AUTO_TEST_CASE(adding_a_name_never_redirects_an_identifier) {
  std::map<std::string, std::string> ever_meant;
  Words names;
  const auto add = [&](const std::string& name) {
    names.push_back(name);
    for (const auto& [identifier, meaning] : meanings(names)) {
      BOOST_TEST(ever_meant.try_emplace(identifier, meaning).first->second == meaning);
    }
  };
  for (const std::string& name : awkward_names) add(name);
  // Even a sprite that is named after another's identifier.
  for (const auto& [identifier, meaning] : std::map(ever_meant)) {
    if (std::ranges::count(names, identifier) == 0) add(identifier);
  }
}

BOOST_AUTO_TEST_CASE(the_header_is_rewritten_only_when_names_change) {
  write_sheet("art/a", noise(4, 4), "s:0,0,1,1\n");
  const Words arguments{"art", "--header", "gen/ids.h", "--namespace", "game::art"};
  bake(arguments);
  BOOST_TEST(contains(read("gen/ids.h"), "namespace game::art {"));
  const auto long_ago = fs::last_write_time("gen/ids.h") - std::chrono::hours(1);
  fs::last_write_time("gen/ids.h", long_ago);

  write_sheet("art/a", noise(8, 8), "s:1,1,2,2,1,1\n");
  bake(arguments);
  BOOST_CHECK(fs::last_write_time("gen/ids.h") == long_ago);
  write_sheet("art/a", noise(8, 8), "t:1,1,2,2\n");
  bake(arguments);
  BOOST_CHECK(fs::last_write_time("gen/ids.h") != long_ago);
}

BOOST_AUTO_TEST_CASE(an_id_from_a_stale_header_gives_a_status) {
  write_sheet("art/a", noise(4, 4), "m:0,0,1,1\nz:1,0,1,1\n");
  const auto file = bake({"art", "--header", "ids.h"});
  const std::string header = read("ids.h");
  const uint64_t fingerprint = std::stoull(header.substr(header.find("z{1, 0x") + 5), nullptr, 16);
  const atlasbin::SpriteId z{1, fingerprint};
  BOOST_TEST(file.get(z)->name == "z");
  BOOST_TEST(file.frames(z)->size() == 1U);
  BOOST_TEST(file.get(atlasbin::AtlasId{0, fingerprint})->name == "a");
  BOOST_TEST(file.get(atlasbin::FontId{0, fingerprint}).status() == Status::out_of_range);

  BOOST_TEST(bake({"art", "--repack"}).get(z)->name == "z");
  write_sheet("art/a", noise(4, 4), "a:0,0,1,1\nm:0,0,1,1\nz:1,0,1,1\n");
  BOOST_TEST(bake({"art"}).get(z).status() == Status::stale_id);
}

BOOST_AUTO_TEST_SUITE_END()
