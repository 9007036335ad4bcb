#include "baker/import/edits.hpp"
#include "import/overlap.hpp"

namespace libgdx_test {

using namespace support;

const Description gdx{"s.atlas", R"(
art/a.png
size: 32, 16
format: RGBA8888
walk
  rotate: false
  xy: 1, 2
  size: 10, 6
  orig: 16, 12
  offset: 4, 1
  index: 7
walk
  bounds: 12, 0, 4, 4
  index: 3

b.png
filter: Linear, Linear
panel
  bounds: 0, 0, 12, 14
  split: 1, 2, 3, 4
  pad: 5, -1, 0, 6
  index: -1
)"};

struct Sheets : WithSheet {
  Sheets() { write("b.png", noise(16, 16, 2)); }
};

BOOST_FIXTURE_TEST_SUITE(libgdx, Sheets)

BOOST_AUTO_TEST_CASE(pages_give_indices_trim_and_nine_patches) {
  gdx.write();
  const auto file = bake({"."});
  BOOST_TEST(page_names(file) == (Words{"art/a.png", "b.png"}));
  BOOST_TEST(frames_of(file, "walk") == (Words{"walk[3]", "walk[7]"}));
  BOOST_TEST(picture_of(file, *file.find("walk", 7)) ==
             Picture(16, 12).paste(page.crop(1, 2, 10, 6), 4, 5));
  BOOST_TEST(picture_of(file, "panel") == noise(16, 16, 2).crop(0, 0, 12, 14));
  BOOST_CHECK((*file.slice(*file.find("panel")) == atlasbin::Insets{1, 3, 2, 4}));
  BOOST_CHECK((file.find_box(*file.find("panel"), "content")->rect == atlasbin::Rect{5, 0, 5, 8}));
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  gdx.check_harmless({{"art/a.png", "ART\\A.PNG"},
                      {"  ", "\t"},
                      {", ", ","},
                      {"\n", "\n\n"},
                      {"\n\nb.png", "\nb.png"},
                      {"\nart/", "version: 4\nart/"},
                      {"size: 32, 16\nformat: RGBA8888\n", ""},
                      {"xy: 1, 2", "XY : 1.0, +2\nhint: a, b"},
                      {"index: 7", "index: 7.0"},
                      {"false", "0"},
                      {"orig: 16, 12\n  offset: 4, 1", "offsets: 4, 1, 16, 12"}});
}

BOOST_AUTO_TEST_CASE(each_extension_is_found_and_a_single_page_falls_back_to_the_stem) {
  for (const std::string name : {"a/s.atlas", "b/s.Atlas.TXT", "c/s.pack"}) {
    write(name.substr(0, 3) + ".png", page);
    write(name, "gone.png\nsize:32,16\nhead\nbounds:1,1,2,2\n");
  }
  const auto file = bake({"a", "b", "c", "--root", "."});
  BOOST_TEST(atlas_names(file) == (Words{"a/s", "b/s", "c/s"}));
  BOOST_TEST(page_names(file) == (Words{"a/s.png", "b/s.png", "c/s.png"}));
}

BOOST_AUTO_TEST_CASE(a_premultiplied_page_is_made_straight) {
  write("p.png", Picture(2, 2, rgba(51, 0, 17, 51)));
  write("s.atlas", "p.png\npma: true\nfog\nbounds: 0,0,2,2\n");
  BOOST_TEST(picture_of(bake({"s.atlas"}), "fog") == Picture(2, 2, rgba(255, 0, 85, 51)));
}

BOOST_AUTO_TEST_CASE(without_pixels_the_pages_decide_the_alpha_mode) {
  write("p.atlas", "p.png\npma: true\nfog\nbounds: 0,0,2,2\n");
  write("s.atlas", "s.png\npma: false\nrock\nbounds: 0,0,2,2\n");
  BOOST_TEST((bake({"p.atlas", "--no-pixels"}).alpha_mode() == atlasbin::AlphaMode::premultiplied));
  BOOST_TEST((bake({"s.atlas", "--no-pixels"}).alpha_mode() == atlasbin::AlphaMode::straight));
  BOOST_TEST(
      contains(errors_of({".", "--no-pixels"}), "'p.png' is premultiplied and 's.png' is not"));
}

BOOST_AUTO_TEST_CASE(doubtful_regions_get_a_warning) {
  const auto repeated =
      gdx.check_warning({"index: 3", "index: 7", ":12: warning: the name 'walk'"});
  BOOST_TEST(repeated.find("walk", 7)->size.width == 16);
  const auto padded = gdx.check_warning({"pad: 5", "pad: 11", ":21: warning: the pad of 'panel'"});
  BOOST_TEST(padded.find_box(*padded.find("panel"), "content")->rect.width == 0);
}

BOOST_AUTO_TEST_CASE(damage_gets_its_line_and_cause) {
  gdx.check_errors(
      {{"xy: 1, 2", "xy: 1", ":7: error: xy '1' has 1 number; write it as x, y"},
       {"  xy: 1, 2\n", "", ":5: error: the region 'walk' has no rect"},
       {"false", "45", ":6: error: rotate is '45'"},
       {"false", "maybe", ":6: error: rotate is 'maybe'"},
       {"index: 7", "index: 7.5", ":11: error: '7.5' in index is not a whole number"},
       {"offset: 4, 1", "offset: 4, 40006", ":5: error: the trimmed 10x6 pixels at 4,-40000"},
       {"split: 1", "split: 11", ":18: error: the insets"},
       {"index: 3", "xy: 0, 0", ":12: error: the region 'walk' has both"},
       {"7\nwalk\n", "7\n", ":13: error: 'index' repeats line 11"},
       {"panel", "ui:panel", ":16: error: 'b.png' has the keys of both"},
       {"format: RGBA8888", "pma: yes", ":4: error: pma is 'yes'"},
       {"b.png", "c.png", ":16: error: cannot find the image 'c.png'"},
       {"art/a.png\nsize: 32, 16\nformat: RGBA8888\n", "",
        ":2: error: a region comes before any page"}});
}

BOOST_AUTO_TEST_CASE(a_split_of_zero_and_the_whole_length_stretches_whole) {
  gdx.write({"split: 1, 2, 3, 4\n  pad: 5, -1, 0, 6", "split: 3, 3, 0, 14\npad: 2, 2, -1, -1"});
  const auto wide = bake({"."});
  BOOST_CHECK((*wide.slice(*wide.find("panel")) == atlasbin::Insets{3, 0, 3, 0}));
  BOOST_CHECK((wide.find_box(*wide.find("panel"), "content")->rect == atlasbin::Rect{2, 0, 8, 14}));
  gdx.write({"split: 1, 2", "split: 0, 12"});
  const auto tall = bake({"."});
  BOOST_CHECK((*tall.slice(*tall.find("panel")) == atlasbin::Insets{0, 3, 0, 4}));
}

BOOST_AUTO_TEST_CASE(a_region_without_an_index_is_no_frame_of_its_namesakes) {
  std::string text = "art/a.png\nsize: 32, 16\n";
  for (const char* region :
       {"coin", "coin\nindex: 0", "hero\nindex: -1", "hero\nindex: 1", "lone"}) {
    text += std::string(region) + "\nbounds: 0, 0, 2, 2\n";
  }
  Words found;
  for (const baker::DescribedSprite& sprite : document_of("s.atlas", text).sprites) {
    found.push_back(sprite.name + std::to_string(sprite.index) +
                    (sprite.never_numbered ? "!" : ""));
  }
  BOOST_TEST(found == (Words{"coin-1!", "coin0", "hero0!", "hero1", "lone0"}));
}

BOOST_AUTO_TEST_CASE(regions_that_overlap_reveal_polygons) {
  gdx.check_warning(
      {"bounds: 12, 0", "bounds: 10, 0", ":12: warning: the regions 'walk' and 'walk' overlap"});

  Random random(1);
  int overlaps = 0;
  for (int turn = 0; turn < 2000; ++turn) {
    std::vector<baker::DescribedSprite> sprites(7);
    for (baker::DescribedSprite& sprite : sprites) {
      sprite.sheet = random.word() % 2;
      sprite.region.rect = {random.from(0, 5), random.from(0, 5), random.from(0, 3),
                            random.from(1, 3)};
    }
    sprites[0] = sprites[6];
    const auto clash = [](const baker::DescribedSprite& a, const baker::DescribedSprite& b) {
      return a.sheet == b.sheet && a.region.rect != b.region.rect &&
             !intersection(*a.region.rect, *b.region.rect).empty();
    };
    bool expected = false;
    for (size_t i = 0; i < 49; ++i) expected = expected || clash(sprites[i / 7], sprites[i % 7]);
    const auto found = baker::find_partial_overlap(sprites);
    BOOST_TEST(found.has_value() == expected);
    if (found) BOOST_TEST(clash(*found->first, *found->second));
    overlaps += expected ? 1 : 0;
  }
  BOOST_TEST((overlaps > 200 && overlaps < 1800));
}

BOOST_AUTO_TEST_CASE(a_pad_counts_from_the_frame_that_pixels_reach_out_of) {
  gdx.write({"index: -1", "offsets: -2, 0, 12, 14"});
  const auto file = bake({"."});
  BOOST_CHECK((file.find_box(*file.find("panel"), "content")->rect == atlasbin::Rect{7, 0, 5, 8}));
  BOOST_CHECK((origin_of(file, "panel") == atlasbin::Point{2, 0}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace libgdx_test
