#include <atlasbin/atlasbin.h>

#include <cmath>

#include "support/hand_made.hpp"

namespace exact_drawing_test {

using namespace support;
using atlasbin::Quad;

boost::test_tools::assertion_result is_near(const Quad& a, const Quad& b) {
  boost::test_tools::assertion_result result(
      std::abs(a.x - b.x) < 1e-4 && std::abs(a.y - b.y) < 1e-4 &&
      std::abs(a.width - b.width) < 1e-4 && std::abs(a.height - b.height) < 1e-4);
  result.message() << "got " << a.x << ", " << a.y << ", " << a.width << ", " << a.height;
  return result;
}

BOOST_FIXTURE_TEST_SUITE(exact_drawing, Project)

BOOST_AUTO_TEST_CASE(size_is_whole_and_a_quad_is_not) {
  const auto file = snow_and_sand().open();
  const atlasbin::Sprite coin = *file.find("coin");
  BOOST_CHECK(coin.size == (atlasbin::Size{8, 5}));
  BOOST_CHECK(coin.drawn_size() == (atlasbin::DrawnSize{7.5, 4.5}));
  BOOST_CHECK(coin.quad(10, 20) == (Quad{10, 20, 7.5, 4.5}));
  BOOST_CHECK(file.patch(coin, 10, 20, {true, false})->quad == (Quad{2.5, 20, 7.5, 4.5}));
}

BOOST_AUTO_TEST_CASE(a_reduced_sprite_has_page_pixels_in_its_records) {
  const auto file = snow_and_sand().open();
  const atlasbin::Sprite panel = *file.find("panel");
  BOOST_CHECK(panel.origin == (atlasbin::Point{2, 10}));
  BOOST_CHECK(*file.slice(panel) == (atlasbin::Insets{1, 2, 2, 3}));
  // Its edges lie at 0.4, 0.8, 3.2 and 4.4.
  BOOST_CHECK(file.find_box(panel, "hit")->rect == (atlasbin::Rect{0, 1, 3, 3}));
}

BOOST_AUTO_TEST_CASE(a_reduced_sprite_is_drawn_where_its_source_says) {
  const auto file = snow_and_sand().open();
  const atlasbin::Sprite panel = *file.find("panel");
  BOOST_TEST(is_near(panel.quad(10, 20), {7.5, 7.5, 7.5, 12.5}));
  BOOST_TEST(is_near(*file.box_quad({panel.id}, "hit", 10, 20), {8, 8.5, 3.5, 4.5}));
  BOOST_TEST(
      is_near(*file.box_quad({panel.id, {true, false}}, "hit", 10, 20), {11, 8.5, 3.5, 4.5}));
  BOOST_TEST(is_near(*file.box_quad({panel.id}, "hit", 10, 20, {false, true}), {8, 27, 3.5, 4.5}));

  const auto [left, top, right, bottom] = *file.drawn_slice(panel);
  BOOST_TEST(is_near({left, top, right, bottom}, {1.5, 2.5, 2, 3.5}));
  const auto parts = *file.nine_slice(panel, {0, 0, 100, 50});
  BOOST_TEST(is_near(parts[0].quad, {0, 0, 1.5, 2.5}));
  BOOST_TEST(is_near(parts[4].quad, {1.5, 2.5, 96.5, 44}));
  BOOST_TEST(is_near(parts[8].quad, {98, 46.5, 2, 3.5}));
  BOOST_CHECK(parts[4].rect == (atlasbin::Rect{3, 4, 3, 5}));
  BOOST_TEST(is_near((*file.nine_slice(panel, {0, 0, 1.75, 3}))[8].quad, {0.75, 1.25, 1, 1.75}));
  BOOST_TEST(file.drawn_slice(*file.find("coin")).status() == atlasbin::Status::not_found);
}

BOOST_AUTO_TEST_CASE(a_stated_size_wins_and_a_sprite_without_pixels_keeps_its_origin) {
  HandMade art;
  baker::Sprite& marker = art.add_sprite("a", "marker", {0, {}, 0, 0, {}});
  marker.density = 4;
  marker.origin_x = 6;
  baker::Sprite& stated = art.add_sprite("a", "stated", {0, {0, 0, 3, 3}, 0, 0, {3, 3}});
  stated.density = 2;
  stated.size = {9, 6};
  art.add_sprite("a", "tiny").density = 4;
  const auto file = art.open();
  BOOST_CHECK(file.find("marker")->quad(0, 0) == (Quad{-1.5, 0, 0, 0}));
  BOOST_CHECK(file.find("stated")->quad(0, 0) == (Quad{0, 0, 9, 6}));
  BOOST_CHECK(file.find("tiny")->size == (atlasbin::Size{1, 1}));
  BOOST_CHECK(file.find("tiny")->quad(0, 0) == (Quad{0, 0, 0.25, 0.25}));
}

BOOST_AUTO_TEST_CASE(c_draws_exactly_at_any_density_with_or_without_a_key) {
  for (const double density : {0.37, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0}) {
    HandMade art;
    for (int32_t index = 0; index < 48; ++index) {
      const baker::Size size{index / 2 + 1, 30 - index / 2};
      baker::Sprite& sprite =
          art.add_sprite("a", "s", {0, {0, 0, size.width, size.height}, 0, 0, size});
      sprite.index = index;
      sprite.density = density;
      if (index % 2 != 0) sprite.key = baker::make_pixel(1, 2, 3, 0);
    }
    art.write();
    atlasbin_file* file = nullptr;
    BOOST_REQUIRE(atlasbin_open("hand.atlasbin", &file) == ATLASBIN_OK);
    for (uint32_t id = 0; id < 48; ++id) {
      BOOST_TEST_INFO_SCOPE("density " << density << ", sprite " << id);
      const double width = art.placements[id].full.width / density;
      const double height = art.placements[id].full.height / density;
      atlasbin_sprite sprite;
      atlasbin_patch patch;
      atlasbin_get_sprite(file, id, &sprite);
      atlasbin_sprite_patch(file, &sprite, 0, 0, {}, &patch);
      BOOST_TEST(std::abs(patch.quad.width - width) + std::abs(patch.quad.height - height) < 1e-5);
      BOOST_TEST((sprite.has_key != 0) == (id % 2 != 0));
      BOOST_TEST(sprite.scale == 1U);
      if (sprite.has_key != 0) BOOST_TEST(sprite.key[2] == 3);

      const atlasbin_quad quad = atlasbin_sprite_quad(&sprite, 0, 0);
      const bool has_steps = density >= 1 && (sprite.has_key == 0 || density <= 4);
      const double allowed = has_steps ? 1e-5 : sprite.has_key != 0 ? 1.0 / 12 : 1.0 / 2520;
      BOOST_TEST(std::max(std::abs(quad.width - width), std::abs(quad.height - height)) < allowed);
    }
    atlasbin_close(file);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace exact_drawing_test
