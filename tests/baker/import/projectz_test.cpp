#include "support/project.hpp"

namespace projectz_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(projectz, Project)

BOOST_AUTO_TEST_CASE(the_scale_multiplies_rect_and_origin_but_not_size) {
  write("icons.png", Picture(1280, 256));
  write("icons.atlas", "1\n4\nwide icon:176,0,16,16,0,0\nflag:2,3,5,7,-1.5,0.25\n");
  const auto file = bake({"icons.atlas"});
  BOOST_CHECK((file.find("wide icon")->rect == atlasbin::Rect{704, 0, 64, 64}));
  const atlasbin::Sprite flag = *file.find("icons", "flag");
  BOOST_CHECK((flag.rect == atlasbin::Rect{8, 12, 20, 28}));
  BOOST_CHECK((flag.size == atlasbin::Size{5, 7}));
  BOOST_CHECK((flag.origin == atlasbin::Point{-6, 1}));
  BOOST_TEST(flag.scale == 4U);
  BOOST_TEST(!flag.key.has_value());
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  write_sheet("a", noise(16, 16), "a:1,2,3,4,0,0\nb c:0,0,8,8,1,2\n");
  const std::string clean = bake_to("clean", {"a.atlas"});
  for (const char* text :
       {"\uFEFF1\n1\na:1,2,3,4\nb c:0,0,8,8,1,2", "1\r\n1\r\na:1,2,3,4\r\nb c:0,0,8,8,1,2\r\n",
        "1\r1\ra:1,2,3,4\rb c:0,0,8,8,1,2\r",
        "\n1\r\n\n1\r  \ra:1,2,3,4\n\n\nb c:0,0,8,8,1,2\r\n \n",
        " 1.0 \n\t1\t\n  a : 1, 2, 3, 4  \nb c\t:0 ,0 ,8 ,8 , 1.0 , +2.\n",
        "1,5\n01\nb c:0;0;8;8;1;2\na:1;2,3;4,-0,-0.0\n"}) {
    write("a.atlas", text);
    BOOST_TEST((bake_to("variant", {"a.atlas"}) == clean), text);
  }
}

BOOST_AUTO_TEST_CASE(names_keep_their_spaces_colons_dots_scripts_and_case) {
  write_sheet("a", noise(8, 8),
              "ui:menu.ok:1,0,1,1\nГерой 英雄:2,0,1,1\nHero:3,0,1,1\nhero:4,0,1,1\n");
  const auto file = bake({"a.atlas"});
  int x = 0;
  for (const char* name : {"ui:menu.ok", "Герой 英雄", "Hero", "hero"}) {
    BOOST_TEST(file.find(name)->rect.x == ++x);
  }
}

BOOST_AUTO_TEST_CASE(the_quirks_of_shipped_files_bake) {
  write_sheet("a", noise(8, 8), "flat:1,1,0,4\n:0,0,1,1\ntwice:1,0,1,1\ntwice:2,0,1,1\n");
  const std::string warnings = warnings_of({"a.atlas"});
  BOOST_TEST(contains(warnings, "a.atlas:4: warning: the entry has an empty name"));
  BOOST_TEST(contains(warnings, "a.atlas:6: warning: the name 'twice' on line 6 repeats line 5"));
  const auto file = open("out.atlasbin");
  BOOST_TEST(file.sprites().size() == 2U);
  BOOST_CHECK((file.find("flat")->rect == atlasbin::Rect{1, 1, 0, 4}));
  BOOST_TEST(file.find("twice")->rect.x == 1);
  BOOST_TEST(contains(errors_of({"a.atlas", "--strict"}), "a.atlas:4: error:"));
}

BOOST_AUTO_TEST_CASE(a_sheet_without_entries_keeps_its_page) {
  write_sheet("a", noise(8, 8), "");
  BOOST_TEST(page_of(bake({"a.atlas"}), 0) == noise(8, 8));
}

BOOST_AUTO_TEST_CASE(wrong_files_get_their_line_and_cause) {
  using namespace std::string_literals;
  write("a.png", noise(16, 16));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1\na:0,0,8,8\n", ":2: error: a header line is missing"},
      {"a:0,0,8,8\n", ":1: error: a header line is missing"},
      {"1\n", ":1: error: a header line is missing"},
      {"one\n1\n", ":1: error: 'one' in the header's version is not a number"},
      {"1\n0\n", ":2: error: the scale is 0"},
      {"1\n1.5\n", ":2: error: '1.5' in the header's scale is not a whole number"},
      {"1\n1\na:0,0,8,8,0,5,0,5\n",
       ":3: error: the entry has 8 numbers, which suggests decimal commas"},
      {"1\n1\na:0,0,8,8,1\n", ":3: error: the entry '0,0,8,8,1' has 5 numbers"},
      {"1\n1\na:0,0,,8,8\n", ":3: error: the entry '0,0,,8,8' has a separator with no number"},
      {"1\n1\r\n\ra:0,0,16px,8\n", ":4: error: '16px' in the entry is not a whole number"},
      {"1\n1\na:0,0,8,8,nan,0\n", ":3: error: 'nan' in the entry is not a number"},
      {"1\n1\na 0,0,8,8\n", ":3: error: the entry 'a 0,0,8,8' has no colon"},
      {"1\n1\na:0,0,-8,8\n", ":3: error: the entry has the negative size -8x8"},
      {"1\n1\na:-1,0,8,8\n", ":3: error: the entry starts at -1,0, outside its image"},
      {"1\n1\na:0,0,4294967304,8\n", ":3: error: '4294967304' in the entry overflows"},
      {"1\n1\na:0,0,8,8,1e30,0\n", "the origin overflows"},
      {"1\n65536\na:65536,0,0,0\n", ":3: error: the entry '65536,0,0,0' at scale 65536 reaches"},
      {"1\n2\na:4,0,8,8\n", ":3: error: 'a' is 16x16 at 8,0 (at scale 2), outside the 16x16 image"},
      {"1\n1\ncaf\xE9:0,0,8,8\n", ":3: error: the text is not UTF-8"},
      {"\xFF\xFE"
       "1\0\n\0"s,
       "save it as UTF-8"},
      {"1\0\n\0"s, "save it as UTF-8"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "Git LFS pointer"},
      {"", ":1: error: the file is empty"},
      {"\xEF\xBB\xBF \r\n", ":1: error: the file is empty"}};
  for (const auto& [text, message] : cases) {
    write("a.atlas", text);
    BOOST_TEST(contains(errors_of({"a.atlas"}), message));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace projectz_test
