#include "baker/layout/laid_out.hpp"
#include "support/project.hpp"

namespace pages_test {

using namespace support;
using baker::Size;

BOOST_FIXTURE_TEST_SUITE(pages, Scene)

BOOST_AUTO_TEST_CASE(an_atlas_that_fits_a_page_lies_on_one) {
  Random random(1);
  std::vector<Picture> pictures;
  size_t padded_area = 0;
  for (uint32_t atlas = 0; atlas < 150; ++atlas) {
    for (int i = random.from(1, 60); i > 0; --i) {
      pictures.push_back(noise(random.from(3, 20), random.from(3, 20), random.word()));
      add(pictures.back(), atlas);
      padded_area += Size{pictures.back().width + 2, pictures.back().height + 2}.area();
    }
  }
  options.packing.max_size = 400;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.pages.size() > 4U);
  for (uint32_t atlas = 0; atlas < 150; ++atlas) {
    BOOST_TEST(pages_of_atlas(layout, atlas).size() == 1U);
  }
  for (uint32_t id = 0; id < pictures.size(); ++id) BOOST_TEST(layout.frame(id) == pictures[id]);
  BOOST_TEST(layout.packing->page_pixels < padded_area * 103 / 100);
}

BOOST_AUTO_TEST_CASE(a_larger_atlas_touches_no_more_pages_than_it_needs) {
  for (uint32_t atlas = 0; atlas < 4; ++atlas) {
    for (uint32_t i = 0; i < 40; ++i) add(noise(8, 8, 40 * atlas + i), atlas);
  }
  settings.padding = 0;
  options.packing.max_size = 32;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.pages.size() == 10U);
  for (uint32_t atlas = 0; atlas < 4; ++atlas) {
    BOOST_TEST(pages_of_atlas(layout, atlas).size() == 3U);
  }
}

BOOST_AUTO_TEST_CASE(an_image_is_repeated_only_for_atlases_on_different_pages) {
  // Each has three images of its own pair of atlases, and one that all have.
  for (uint32_t atlas = 0; atlas < 4; ++atlas) {
    for (uint32_t i = 0; i < 3; ++i) add(noise(8, 8, 10 * (atlas % 2) + i), atlas);
    add(Picture(8, 8, red), atlas);
  }
  settings.padding = 0;
  options.packing.max_size = 16;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.pages.size() == 2U);
  for (uint32_t atlas = 0; atlas < 4; ++atlas) {
    BOOST_TEST(pages_of_atlas(layout, atlas).size() == 1U);
    BOOST_TEST(layout.frame(4 * atlas + 3) == Picture(8, 8, red));
  }
}

BOOST_AUTO_TEST_CASE(a_group_shares_pages_only_with_itself) {
  assets.groups.resize(10);
  add(noise(4, 4), 0);
  add(noise(4, 4), 0).group = 7;
  add(Picture(4, 4), 0).group = 7;
  add(noise(5, 5), 1);
  add(noise(6, 6), 2).group = 7;
  add(Picture(4, 4), 3).group = 7;
  add(Picture(4, 4), 4).group = 9;
  const LaidOut layout = lay_out();
  std::vector<uint32_t> page_ids(layout.placements.size());
  std::ranges::transform(layout.placements, page_ids.begin(), &baker::Placement::page);
  BOOST_TEST(page_ids == (std::vector<uint32_t>{0, 1, 1, 0, 1, 1, 2}));
  BOOST_TEST(layout.frame(1) == noise(4, 4));
}

BOOST_AUTO_TEST_CASE(packed_pages_mix_with_kept_ones) {
  add(noise(4, 4, 1), 0);
  add(Picture(4, 4), 1);
  for (const char* name : {"packed-000.png", "a.png"}) {
    add(noise(4, 4, 2), name[0] == 'a' ? 2 : 1);
    assets.sheets.back().name = name;
    assets.sheets.back().packed = false;
  }
  const LaidOut layout = lay_out();
  const auto page_name = [&](uint32_t id) { return layout.pages[layout.placements[id].page].name; };
  BOOST_TEST(layout.pages.size() == 3U);
  BOOST_TEST(page_name(0) == "packed-001.png");
  BOOST_TEST(page_name(1) == "packed-000.png");
  BOOST_TEST(layout.frame(0) == noise(4, 4, 1));
  BOOST_TEST(layout.frame(2) == noise(4, 4, 2));
}

BOOST_AUTO_TEST_CASE(a_sprite_as_wide_as_the_page_shares_it_with_trimmed_ones) {
  add(noise(32, 4));
  add(Picture(32, 9).paste(noise(31, 4), 1, 2));
  add(Picture(9, 9).paste(noise(4, 4), 2, 2));
  options.packing.max_size = 32;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.pages.size() == 1U);
  BOOST_TEST(layout.pages[0].spec.size.width == 32);
  BOOST_TEST(layout.frame(0) == noise(32, 4));
  BOOST_TEST(layout.frame(1) == Picture(32, 9).paste(noise(31, 4), 1, 2));
}

BOOST_AUTO_TEST_CASE(a_large_loose_image_gets_its_own_page_unless_a_size_was_asked_for) {
  add(noise(4, 4));
  add(noise(5000, 3));
  BOOST_TEST(contains(try_lay_out().errors, "'s1' is 5000x3, which is too large for a page"));

  assets.sheets[1].loose = true;
  const LaidOut layout = lay_out();
  BOOST_TEST(layout.page_of(0) == noise(4, 4));
  BOOST_TEST(layout.page_of(1) == noise(5000, 3));
  options.packing.power_of_two = true;
  BOOST_TEST(lay_out().page_of(1).width == 8192);

  options.packing.max_size_is_given = true;
  BOOST_TEST(contains(try_lay_out().errors, "too large for a page of 4096x4096"));
}

BOOST_AUTO_TEST_CASE(no_page_passes_the_formats_limit) {
  add(Picture(32768, 1, red));
  assets.sheets[0].loose = true;
  BOOST_TEST(lay_out().pages[0].spec.size.width == 32768);
  settings.extrude = 1;
  BOOST_TEST(contains(try_lay_out().errors, "needs a page of 32770x3, over the limit"));
}

BOOST_AUTO_TEST_CASE(only_described_sheets_count_as_cropped) {
  for (const bool loose : {false, true}) {
    add(noise(5, 5)).region.rect = {1, 1, 3, 3};
    assets.sheets.back().loose = loose;
  }
  BOOST_TEST(lay_out().packing->cropped_sheets == Words{"sheet1.png"});
}

BOOST_AUTO_TEST_CASE(after_an_error_every_sheet_is_checked_but_no_page_is_stored) {
  for (int i = 0; i < 6; ++i) {
    add(noise(4, 4)).region.rect = {0, 0, i % 2 == 0 ? 9 : 4, 4};
    assets.sheets.back().packed = i > 2;
  }
  const LaidOut layout = try_lay_out();
  for (const char* name : {"'s0'", "'s2'", "'s4'"}) BOOST_TEST(contains(layout.errors, name));
  BOOST_TEST(layout.contents.empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pages_test
