#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "support/hand_made.hpp"
#include "write/id_header.hpp"

namespace header_test {

using namespace support;
using atlasbin::Status;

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

/// Builds a program from one file of C or C++, with the runtime, and returns what it prints.
std::string output_of(const std::string& source, const std::string& flags) {
  return Project::must("'" CXX_COMPILER "' -Wall -Wextra -Wpedantic -Werror -I'" SOURCE_FOLDER
                       "/runtime/include' " +
                       flags + " " + source + " -x none -o game " RUNTIME_LINK_FLAGS " && ./game");
}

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

BOOST_AUTO_TEST_CASE(an_id_without_a_name_works_only_until_names_change) {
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

BOOST_AUTO_TEST_CASE(ids_find_their_own_records_after_a_reload_or_say_that_they_are_gone) {
  write("f.ttf", font_file("glyphs"));
  write("art/g.xml", "<globalconfig><font name='title' file='../f.ttf'/></globalconfig>");
  write_sheet("art/m", noise(4, 4), "gone:0,0,1,1\nkept:0,0,2,2\n");
  write_sheet("art/x", noise(1, 1), "gone:0,0,1,1\n");
  bake_to("before", {"art", "--header", "ids.hpp", "--c-header", "ids.h"});
  write("art/g.xml",
        "<globalconfig><font name='a' file='../f.ttf'/><font name='title' "
        "file='../f.ttf'/></globalconfig>");
  write_sheet("art/a", noise(1, 1), "gone:0,0,1,1\nkept:0,0,1,1\n");
  write_sheet("art/m", noise(4, 4), "kept:0,0,3,3\n");
  fs::remove("art/x.atlas");
  fs::remove("art/x.png");
  bake_to("after", {"art"});

  write("game.cpp", R"(#include <cstdio>
    #include "ids.hpp"
    int main() {
      for (const char* path : {"before", "after"}) {
        const auto file = atlasbin::File::open(path);
        const auto gone = [&](auto id) { return file->get(id).status() == atlasbin::Status::stale_id; };
        std::printf("%d %u %u %u %d%d%d\n", file->get(ids::sprites::m::kept)->rect.width,
                    file->get(ids::atlases::m)->id, file->get(ids::pages::m_png)->id, file->get(ids::fonts::title)->id,
                    gone(ids::sprites::m::gone), gone(ids::atlases::x), gone(ids::pages::x_png));
      }
    })");
  write("game.c", R"(#include <stdio.h>
    #include "ids.h"
    static void show(const char* path) {
      atlasbin_file* file; atlasbin_sprite sprite; atlasbin_atlas atlas; atlasbin_page page; atlasbin_font font;
      atlasbin_open(path, &file);
      atlasbin_resolve_sprite(file, &ids_sprites_m__kept, &sprite);
      atlasbin_resolve_atlas(file, &ids_atlases_m, &atlas);
      atlasbin_resolve_page(file, &ids_pages_m_png, &page);
      atlasbin_resolve_font(file, &ids_fonts_title, &font);
      printf("%d %u %u %u ", sprite.rect.width, atlas.id, page.id, font.id);
      printf("%d%d%d\n", atlasbin_resolve_sprite(file, &ids_sprites_m__gone, &sprite) == ATLASBIN_STALE_ID,
             atlasbin_resolve_atlas(file, &ids_atlases_x, &atlas) == ATLASBIN_STALE_ID,
             atlasbin_resolve_page(file, &ids_pages_x_png, &page) == ATLASBIN_STALE_ID);
      atlasbin_close(file);
    }
    int main(void) { show("before"); show("after"); return 0; }
)");
  const std::string expected = "2 0 0 0 000\n3 1 1 1 111\n";
  BOOST_TEST(output_of("game.cpp", "-std=c++20") == expected);
  BOOST_TEST(output_of("game.c", "-x c -std=c99") == expected);
}

BOOST_AUTO_TEST_CASE(animation_ids_and_any_name_survive_a_reload) {
  const std::string awkward =
      "a\"b\\?"
      "?/é1";
  HandMade before;
  before.add_sprite("hero", awkward).index = -2;
  before.add_animation("gone", {{0}});
  before.add_animation("walk", {{0}}, 7);
  write("ids.hpp", baker::cpp_id_header(baker::ids_of(before.assets), "game::art"));
  write("ids.h", baker::c_id_header(baker::ids_of(before.assets), "game::art"));
  write("before", before.write());

  HandMade after;
  after.add_sprite("elf", awkward).index = -2;
  after.add_sprite("hero", awkward).index = -3;
  after.add_sprite("hero", awkward).index = -2;
  after.add_animation("gone", {{0}});
  after.add_animation("walk", {{0}}, 8);
  after.add_animation("walk", {{1}}, 9);
  write("after", after.write());

  write("game.cpp", R"(#include <cstdio>
    #include "ids.h"
    #include "ids.hpp"
    int main() {
      for (const char* path : {"before", "after"}) {
        const auto file = atlasbin::File::open(path);
        atlasbin_file* c_file; atlasbin_animation walk;
        atlasbin_open(path, &c_file);
        atlasbin_resolve_animation(c_file, &game_art_animations_hero__walk, &walk);
        std::printf("%u %u %d %u\n", file->get(game::art::animations::hero::walk)->passes, walk.passes,
                    file->get(game::art::animations::hero::gone).status() == atlasbin::Status::stale_id,
                    file->get(game::art::sprites::hero::a_b_u00e9_1_minus_2)->id);
        atlasbin_close(c_file);
      }
    })");
  BOOST_TEST(output_of("game.cpp", "-std=c++20") == "7 7 0 0\n9 9 1 2\n");
}

BOOST_AUTO_TEST_CASE(c_ids_of_different_atlases_stay_apart) {
  write_sheet("art/a", noise(1, 1), "b c:0,0,1,1\n");
  write_sheet("art/a b", noise(1, 1), "c:0,0,1,1\n");
  bake({"art", "--c-header", "ids.h", "--namespace", "art"});
  BOOST_TEST(contains(read("ids.h"), " art_sprites_a__b_c = {0, "));
  BOOST_TEST(contains(read("ids.h"), " art_sprites_a_b__c = {1, "));
  BOOST_TEST(
      contains(errors_of({"art", "--c-header", "art/a.png"}), "the output is also the input"));
  BOOST_TEST(contains(errors_of({"art", "--c-header", "x.h", "--header", "x.h"}), "two outputs"));
}

BOOST_AUTO_TEST_CASE(the_number_of_packed_pages_changes_no_header) {
  write_sheet("art/a", noise(16, 8), "s:0,0,8,8\nt:8,0,8,8\n");
  BOOST_TEST(bake({"art", "--repack", "--header", "one/ids.h"}).pages().size() == 1U);
  BOOST_TEST(
      bake({"art", "--repack", "--max-size", "12", "--header", "two/ids.h"}).pages().size() == 2U);
  BOOST_TEST(read("one/ids.h") == read("two/ids.h"));
}

BOOST_AUTO_TEST_CASE(groups_have_ids_in_both_languages) {
  const HandMade art = snow_and_sand();
  art.write();
  write("ids.hpp", baker::cpp_id_header(baker::ids_of(art.assets), "assets"));
  write("ids.h", baker::c_id_header(baker::ids_of(art.assets), "assets"));
  write("game.cpp", R"(#include <cstdio>
#include "ids.h"
#include "ids.hpp"
int main() {
  const auto file = atlasbin::File::open("hand.atlasbin");
  atlasbin_file* in_c = nullptr;
  atlasbin_group sand;
  atlasbin_open("hand.atlasbin", &in_c);
  atlasbin_resolve_group(in_c, &assets_groups_levels_sand, &sand);
  std::printf("%u %s", file->pages(assets::groups::levels_snow).size(), sand.name);
  atlasbin_close(in_c);
})");
  BOOST_TEST(output_of("game.cpp", "-std=c++20") == "4 levels/sand");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace header_test
