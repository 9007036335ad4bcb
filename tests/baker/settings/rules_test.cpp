#include <fmt/format.h>

#include "support/project.hpp"

namespace rules_test {

using namespace support;
using atlasbin::Point;

Point origin_of(const atlasbin::File& file, std::string_view atlas, std::string_view name) {
  return file.find(atlas, name)->origin;
}

Words sprite_names(const atlasbin::File& file) {
  Words names;
  for (const atlasbin::Sprite& sprite : file.sprites()) names.emplace_back(sprite.name);
  return names;
}

BOOST_FIXTURE_TEST_SUITE(rules, Project)

BOOST_AUTO_TEST_CASE(the_last_value_wins_from_options_through_folders_to_extra_files) {
  for (const char* path : {"art/a.png", "art/b.png", "art/in/c.png", "art/in/d.png"}) {
    write(path, noise(8, 8));
  }
  write("art/in/e.png", noise(8, 8));
  write("art/atlasbin.ini", "[b.png]\npivot = 1 1\n[in]\npivot = 0 1\n[b.*]\npivot = 0.25 0\n");
  write("art/in/atlasbin.ini", "[/d.png]\npivot = 1 0\n[e.png]\npivot = 1 0\n");
  write("extra.ini", "[/in/e.png]\npivot = none\n");
  const auto file = bake({"art", "--pivot", "0.5,0.5", "--rules", "extra.ini"});
  BOOST_CHECK((origin_of(file, "root", "a") == Point{4, 4}));
  BOOST_CHECK((origin_of(file, "root", "b") == Point{2, 0}));
  BOOST_CHECK((origin_of(file, "in", "c") == Point{0, 8}));
  BOOST_CHECK((origin_of(file, "in", "d") == Point{8, 0}));
  BOOST_CHECK((origin_of(file, "in", "e") == Point{0, 0}));
}

BOOST_AUTO_TEST_CASE(a_rules_file_covers_only_its_own_folder_and_counts_above_an_input) {
  write("one/ui/a.png", noise(8, 8));
  write("one/other.png", noise(8, 8));
  write("two/ui/b.png", noise(8, 8));
  write("one/AtlasBin.INI", "[ui]\npivot = 1 1\n[other.png]\npivot = 1 0\n");
  const auto both = bake({"one", "two"});
  BOOST_CHECK((origin_of(both, "ui", "a") == Point{8, 8}));
  BOOST_CHECK((origin_of(both, "ui", "b") == Point{0, 0}));
  BOOST_CHECK((origin_of(bake({"one/ui", "--root", "one"}), "ui", "a") == Point{8, 8}));
  BOOST_CHECK((origin_of(bake({"one/other.png"}), "root", "other") == Point{8, 0}));
}

BOOST_AUTO_TEST_CASE(a_rule_for_a_description_covers_its_images_but_no_stated_origin) {
  write_sheet("art/s", noise(8, 8), "plain:0,0,4,2\nstated:0,0,4,4,1,1\n");
  write("art/atlasbin.ini", "[*.atlas]\npivot = .5 1\nformat = bc3\n");
  const auto file = bake({"art"});
  BOOST_CHECK((origin_of(file, "s", "plain") == Point{2, 2}));
  BOOST_CHECK((origin_of(file, "s", "stated") == Point{1, 1}));
  BOOST_CHECK(file.pages()[0].format == atlasbin::PageFormat::bc3);
}

BOOST_AUTO_TEST_CASE(the_file_may_be_typed_in_any_usual_way) {
  write("art/Hero [old].png", noise(32, 48));
  write("art/atlasbin.ini",
        "[Hero [[]old].png]\ngrid = 16x24\npivot = 0.5 1\nanimation.Run = 1-3 0, 12 fps, once\n"
        "box.hit = 3 4 10 20\nkey = none\ntrim = no\n");
  const std::string clean = bake_to("clean", {"art"});
  for (const char* typed :
       {"\xEF\xBB\xBF; notes\r\n[ HERO [[]OLD].PNG ] ; him\r\nGRID=16\u00A0X 24\r\nPivot = 0.5, "
        "1.0\r\n"
        "Animation.Run = 1 - 3, 0, 12FPS ONCE\r\nBOX.hit = 3,4,10,20 # chest\r\ntrim = False",
        "[hero*]\rgrid = 8x8\r\r[*.png]\r\tpivot\t=\t.5,1\r[hero*]\rcells = \"2 × 2\"\r"
        "animation.Run = 9\ranimation.Run = 1,2,3,0 once 12 fps\rbox.hit = 3 4 "
        "10x20\rtrim=off\r"}) {
    write("art/atlasbin.ini", typed);
    BOOST_TEST((bake_to("typed", {"art"}) == clean), typed);
  }
  for (const char* blank : {"", " \r\n", "# nothing yet\n"}) {
    write("art/atlasbin.ini", blank);
    BOOST_TEST(bake({"art"}).sprites().size() == 1U);
  }
}

BOOST_AUTO_TEST_CASE(each_mistake_is_an_error_with_its_line) {
  write("art/a.png", noise(32, 8));
  write_sheet("art/s", noise(8, 8), "s:0,0,4,4\n");
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"[a.png]\n\npivto = 0 0", ":3: error: there is no key 'pivto'; the nearest is 'pivot'"},
      {"[a.png]\nanim.run = 0",
       ":2: error: there is no key 'anim.run'; the nearest is 'animation."},
      {"[a.png]\nbox = 0 0 1 1", ":2: error: there is no key 'box'; the nearest is 'box.NAME'"},
      {"[a.png]\n= 3", ":2: error: there is no key ''"},
      {"[a.png]\npivot = 0,5 1", ":2: error: pivot takes two fractions"},
      {"[a.png]\npivot = 16 24", ":2: error: pivot takes two fractions"},
      {"[a.png]\ngrid = 0x8", ":2: error: grid takes two whole numbers"},
      {"[a.png]\nresolution = 0", ":2: error: resolution takes a positive number"},
      {"[a.png]\nmips = 9", ":2: error: mips takes a whole number from 0 to 8, not '9'"},
      {"[a.png]\nformat = dxt5", ":2: error: format takes one of rgba8, "},
      {"[a.png]\ngroup = ui;main", ":2: error: 'ui;main' has a ';'"},
      {"[a.png]\ngrid = 40x8", "which leaves no room for the cells"},
      {"[a.png]\nanimation.a = 0-1, 2,5 fps", "takes a point, not a comma"},
      {"[a.png]\nkeep =", ":2: error: keep takes yes or no"},
      {"[a.png]\nanimation.a = 12 fps", ":2: error: animation.a takes indexes and ranges"},
      {"[a.png]\ngrid: 8x8", ":2: error: 'grid: 8x8' is neither a [pattern] nor a key = value"},
      {"grid = 8x8", ":1: error: 'grid = 8x8' comes before any section"},
      {"[a.png\nkeep = yes", ":1: error: the section's name does not end"},
      {"[s.png]\ngrid = 4x4", ":2: error: 'grid' cannot apply to any file that 's.png' matches"},
      {"[a.png]\nmargin = 1", ":2: error: 'margin' cannot apply"},
      {"[a.png]\nanimation.a = 0", ":2: error: 'animation.a' cannot apply"},
      {"[a.png]\ngrid = 8x8\nanimation.a = 2-4",
       ":3: error: art/a.png has no sprite with the index 4"},
      {"[a.png]\nslice = 0 5 0 4", ":2: error: the insets"},
      {"[a.png]\ngrid = 10x3", "2 pixels are left over at the right, and 2 at the bottom"}};
  for (const auto& [text, message] : mistakes) {
    write("art/atlasbin.ini", text);
    BOOST_TEST(contains(errors_of({"art"}), message));
  }
  write("art/atlasbin.ini", "#" + std::string(4 << 20, ' '));
  BOOST_TEST(contains(errors_of({"art"}), "over the limit of 4 MiB for a rules file"));
  fs::remove("art/atlasbin.ini");
  BOOST_TEST(contains(errors_of({"art", "--rules", "gone.ini"}), "gone.ini: error: cannot read"));
}

BOOST_AUTO_TEST_CASE(a_section_that_matches_nothing_is_a_warning_unless_its_files_are_excluded) {
  write("art/a.png", noise(8, 8));
  write("art/wip/b.png", noise(8, 8));
  write("art/atlasbin.ini", "[wip/b.png]\ngrid = 4x4\n[c.png]\ngrid = 4x4\n");
  BOOST_TEST(warnings_of({"art", "--exclude", "wip"}) ==
             "art/atlasbin.ini:3: warning: the section 'c.png' matches nothing; give a path from "
             "this file's folder, or remove it\n");
}

BOOST_AUTO_TEST_CASE(a_rule_can_take_an_exclusion_back) {
  for (const char* path : {"art/a.png", "art/wip/b.png", "art/wip/c.png", "art/old/d.png"}) {
    write(path, noise(2, 2));
  }
  write("art/wip/atlasbin.ini", "[b.png]\nexclude = no\nnever read");
  write("art/atlasbin.ini", "[wip]\nexclude = yes\n[c.png]\nexclude = no\n");
  BOOST_TEST(sprite_names(bake({"art", "--exclude", "old"})) == (Words{"a", "c"}));
  write("art/atlasbin.ini", "[d.png]\nexclude = no\n");
  BOOST_TEST(sprite_names(bake({"art", "--exclude", "*/"})) == (Words{"d", "a"}));
}

BOOST_AUTO_TEST_CASE(a_star_makes_a_group_of_each_match) {
  write("art/hero.png", noise(4, 4, 1));
  write("art/levels/snow/deep/tree.png", noise(4, 4, 2));
  write_sheet("art/levels/snow/tiles", noise(4, 4, 3), "");
  write("art/levels/cave/rock.png", noise(4, 4, 4));
  write("art/ui/ok.png", noise(4, 4, 5));
  write("art/atlasbin.ini", "[/levels/*]\ngroup = *\n");
  const auto file = bake({"art", "--group", "ui/"});
  Words groups;
  for (const atlasbin::Group& group : file.groups()) {
    groups.push_back(fmt::format("{}:", group.name));
    for (const atlasbin::Page& page : file.pages(group))
      groups.back() += fmt::format(" {}", page.name);
  }
  BOOST_TEST(groups ==
             (Words{"levels/cave: packed-001.png",
                    "levels/snow: levels/snow/tiles.png packed-002.png", "ui/: packed-003.png"}));
  BOOST_TEST(file.pages()[file.find("tree")->page].name == "packed-002.png");
}

BOOST_AUTO_TEST_CASE(wide_padding_for_one_folder_costs_the_others_nothing) {
  for (uint32_t i = 0; i < 4; ++i) {
    write(fmt::format("art/tiles/t{}.png", i), noise(8, 8, i));
    write(fmt::format("art/props/p{}.png", i), noise(8, 8, 4 + i));
  }
  write("art/atlasbin.ini", "[tiles]\npadding = 16\n");
  const auto file = bake({"art"});
  const auto area = [&](const char* sprite) {
    const atlasbin::Page page = file.pages()[file.find(sprite)->page];
    return page.width * page.height;
  };
  BOOST_TEST(area("p0") <= 18 * 18);
  BOOST_TEST(area("t0") >= 8 * (4 * 8 + 3 * 16));
}

BOOST_AUTO_TEST_CASE(explain_names_the_line_of_each_value_and_bakes_nothing) {
  write_sheet("art/in/s", noise(8, 8), "s:0,0,4,4\n");
  write("art/atlasbin.ini", "[*]\nmips = 1\ngroup = *\n[*.atlas]\nmips = 2\nbox.hit = 0 0 1 1\n");
  for (const Words& words :
       {Words{"bake", "art", "--explain", "art/in/s.png", "--no-trim"},
        Words{"bake", "--explain", "art/in/s.png", "--no-trim", "-o", "out"}}) {
    const Outcome outcome = run(words);
    BOOST_TEST(outcome.code == 0, outcome.err);
    for (const auto& [value, source] : {std::pair("mips = 2", "art/atlasbin.ini:5"),
                                        {"group = in", "art/atlasbin.ini:3"},
                                        {"box.hit = 0 0 1 1", "art/atlasbin.ini:6"},
                                        {"trim = no", "--no-trim"},
                                        {"padding = 2", "default"}}) {
      BOOST_TEST(contains(outcome.out, fmt::format("{:38}{}\n", value, source)));
    }
  }
  BOOST_TEST(!fs::exists("out"));
}

BOOST_AUTO_TEST_CASE(explain_knows_that_a_rule_for_one_density_covers_the_others) {
  write("art/a.png", noise(4, 4));
  write("art/a@2x.png", noise(8, 8));
  write("art/a@4x.png", noise(16, 16));
  write("art/atlasbin.ini", "[a@2x.png]\nmips = 2\n[a@4x.png]\nexclude = no\n");
  for (const char* file : {"art/a.png", "art/a@2x.png", "art/a@4x.png"}) {
    BOOST_TEST(contains(run({"bake", "art", "--explain", file}).out,
                        fmt::format("{:38}art/atlasbin.ini:2\n", "mips = 2")));
  }
}

BOOST_AUTO_TEST_CASE(explain_says_what_the_search_does_with_a_file) {
  write("art/a.tga", noise(2, 2));
  write("art/wip/old/b.png", noise(2, 2));
  write("back.ini", "[b.png]\nexclude = no\n");
  const std::vector<std::tuple<Words, bool, std::string>> cases{
      {{}, false, "default"},
      {{"--exclude", "*.png", "--exclude", "!b.png"}, false, "--exclude !b.png"},
      {{"--exclude", "wip", "--exclude", "!b.png"}, true, "--exclude wip"},
      {{"--exclude", "*.png", "--exclude", "!wip"}, true, "--exclude *.png"},
      {{"--exclude", "wip", "--rules", "back.ini"}, false, "back.ini:2"}};
  for (auto [words, is_excluded, source] : cases) {
    words.insert(words.begin(), "art");
    BOOST_TEST(bake(words).sprites().size() == (is_excluded ? 1U : 2U));
    words.insert(words.begin(), {"bake", "--explain", "art/wip/old/b.png"});
    const char* value = is_excluded ? "exclude = yes" : "exclude = no";
    BOOST_TEST(contains(run(words).out, fmt::format("{:38}{}\n", value, source)));
  }
}

BOOST_AUTO_TEST_CASE(the_stamp_sees_rules_files_come_change_and_go) {
  write("art/a.png", noise(8, 8));
  write("extra.ini", "");
  const auto sprites = [&] {
    return bake({"art", "--stamp", "stamp", "--rules", "extra.ini"}).sprites().size();
  };
  BOOST_TEST(sprites() == 1U);
  write("art/atlasbin.ini", "[*]\ngrid = 4x4");
  BOOST_TEST(sprites() == 4U);
  write("art/atlasbin.ini", "[*]\ngrid = 2x2");
  BOOST_TEST(sprites() == 16U);
  fs::remove("art/atlasbin.ini");
  BOOST_TEST(sprites() == 1U);
  write("extra.ini", "[*]\ngrid = 4x8");
  BOOST_TEST(sprites() == 2U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace rules_test
