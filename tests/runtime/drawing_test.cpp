#include <cmath>
#include <random>

#include "support/hand_made.hpp"
#include "tools/forge.hpp"

namespace drawing_test {

using namespace support;
using atlasbin::Flip;
using atlasbin::Frame;
using atlasbin::Patch;
using atlasbin::Quad;
using atlasbin::Status;
using atlasbin::Uv;

constexpr Flip horizontal{true, false}, vertical{false, true};

using Texel = std::optional<std::pair<int, int>>;

/// The page pixel that a renderer would show at a point. Patches must not overlap.
Texel texel_at(std::span<const Patch> patches, double x, double y) {
  Texel texel;
  for (const auto& [page, quad, uv, rect, flip] : patches) {
    if (x < quad.x || x >= quad.x + quad.width || y < quad.y || y >= quad.y + quad.height) continue;
    BOOST_REQUIRE(!texel);
    texel.emplace(
        std::floor(64 * std::lerp(double{uv.u0}, double{uv.u1}, (x - quad.x) / quad.width)),
        std::floor(32 * std::lerp(double{uv.v0}, double{uv.v1}, (y - quad.y) / quad.height)));
  }
  return texel;
}

/// An 8 by 8 sprite at the page's corner, and the same with only `kept` left of it.
atlasbin::File whole_and_trimmed(baker::Rect kept, baker::Insets insets) {
  HandMade art;
  art.add_sprite("a", "a whole", {0, {0, 0, 8, 8}, 0, 0, {8, 8}});
  art.add_sprite("a", "b trimmed", {0, kept, kept.x, kept.y, {8, 8}});
  for (baker::Sprite& sprite : art.assets.sprites) {
    sprite.size = {16, 8};
    sprite.origin_x = 3;
    sprite.origin_y = 6;
    sprite.slice = insets;
  }
  return art.open();
}

/// Checks that `trimmed` shows what `whole` does, less what lies outside `kept`.
void check_same_drawing(std::span<const Patch> whole, std::span<const Patch> trimmed,
                        baker::Rect kept) {
  for (int point = 0; point < 48 * 48; ++point) {
    const std::div_t place = std::div(point, 48);
    const double x = place.rem - 15.613, y = place.quot - 15.613;
    Texel expected = texel_at(whole, x, y);
    if (expected && (expected->first < kept.x || expected->first >= kept.right() ||
                     expected->second < kept.y || expected->second >= kept.bottom())) {
      expected.reset();
    }
    if (texel_at(trimmed, x, y) != expected) BOOST_FAIL("they differ at " << x << ", " << y);
  }
}

std::vector<uint32_t> page_ids(const atlasbin::File& file, std::string_view atlas) {
  std::vector<uint32_t> ids;
  for (const atlasbin::Page& page : file.pages(*file.find_atlas(atlas))) ids.push_back(page.id);
  return ids;
}

static_assert(std::ranges::input_range<atlasbin::AtlasPages>);

BOOST_FIXTURE_TEST_SUITE(drawing, Project)

BOOST_AUTO_TEST_CASE(a_flip_mirrors_in_the_untrimmed_rect_and_a_turn_about_the_origin) {
  const auto file = hero_and_ogre().open();
  const Patch plain = *file.patch(file.sprites()[0], 100, 50);
  BOOST_CHECK((plain.page == 2 && plain.quad == Quad{99, 45, 4, 2} && plain.flip == Flip{}));
  BOOST_CHECK((plain.uv == Uv{0.125F, 0.125F, 0.1875F, 0.1875F} &&
               plain.rect == atlasbin::Rect{8, 4, 4, 2}));

  const Patch flipped = *file.patch(Frame{0, horizontal}, 100, 50);
  BOOST_CHECK((flipped.quad == Quad{101, 45, 4, 2} && flipped.flip == horizontal));
  BOOST_CHECK((flipped.uv == Uv{0.1875F, 0.125F, 0.125F, 0.1875F}));

  const Patch turned = *file.patch(file.sprites()[0], 100, 50, vertical);
  BOOST_CHECK((turned.quad == Quad{99, 53, 4, 2} && turned.flip == vertical));
  BOOST_CHECK((turned.uv == Uv{0.125F, 0.1875F, 0.1875F, 0.125F}));

  const Patch both = *file.patch(Frame{0, horizontal}, 100, 50, horizontal);
  BOOST_CHECK((both.quad == Quad{95, 45, 4, 2} && both.flip == Flip{} && both.uv == plain.uv));
}

BOOST_AUTO_TEST_CASE(a_file_without_pixels_still_gives_quads_and_rects) {
  write_sheet("a", noise(8, 8), "s:1,2,3,4,1,0\n");
  const auto file = bake({"a.atlas", "--no-pixels"});
  const Patch patch = *file.patch(*file.find("s"), 0, 0, horizontal);
  BOOST_CHECK((patch.quad == Quad{-2, 0, 3, 4} && patch.rect == atlasbin::Rect{1, 2, 3, 4} &&
               patch.uv == Uv{}));
}

BOOST_AUTO_TEST_CASE(boxes_are_listed_found_and_follow_their_frame) {
  const auto file = hero_and_ogre().open();
  const atlasbin::Sprite sprite = file.sprites()[0];
  BOOST_TEST(file.boxes(sprite).size() == 2U);
  BOOST_TEST(file.boxes(sprite)[0].name == "feet");
  BOOST_TEST(file.boxes(file.sprites()[1]).empty());
  BOOST_TEST(file.boxes(file.sprites()[3])[0].name == "club");
  BOOST_CHECK((file.find_box(sprite, "hit")->rect == atlasbin::Rect{-1, 2, 3, 4}));
  BOOST_TEST(file.box_quad({0}, "club", 0, 0).status() == Status::not_found);

  BOOST_CHECK((*file.box_quad({0}, "hit", 100, 50) == Quad{97, 44, 3, 4}));
  BOOST_CHECK((*file.box_quad({0, horizontal}, "hit", 100, 50) == Quad{104, 44, 3, 4}));
  BOOST_CHECK((*file.box_quad({0}, "hit", 100, 50, horizontal) == Quad{100, 44, 3, 4}));
  BOOST_CHECK((*file.box_quad({0, vertical}, "feet", 100, 50, vertical) == Quad{98, 57, 8, 1}));
}

BOOST_AUTO_TEST_CASE(insets_keep_their_drawn_size_until_the_target_is_too_small) {
  const auto file = whole_and_trimmed({0, 0, 8, 8}, {1, 2, 3, 4});
  const atlasbin::Sprite sprite = file.sprites()[0];
  BOOST_CHECK((*file.slice(sprite) == atlasbin::Insets{1, 2, 3, 4}));

  // A page pixel is drawn 2 wide and 1 high.
  const auto large = *file.nine_slice(sprite, {10, 20, 100, 50});
  BOOST_CHECK((large[0].quad == Quad{10, 20, 2, 2} && large[0].rect == atlasbin::Rect{0, 0, 1, 2}));
  BOOST_CHECK((large[1].quad == Quad{12, 20, 92, 2}));
  BOOST_CHECK(
      (large[4].quad == Quad{12, 22, 92, 44} && large[4].rect == atlasbin::Rect{1, 2, 4, 2}));
  BOOST_CHECK((large[8].quad == Quad{104, 66, 6, 4} &&
               large[8].uv == Uv{5.0F / 64, 0.125F, 0.125F, 0.25F}));

  const auto narrow = *file.nine_slice(sprite, {10, 20, 4, 50});
  BOOST_CHECK((narrow[0].quad == Quad{10, 20, 1, 2} && narrow[0].rect == large[0].rect));
  BOOST_TEST(narrow[4].quad.width == 0);
  BOOST_CHECK((narrow[8].quad == Quad{11, 66, 3, 4} && narrow[8].rect == large[8].rect));
  for (const Patch& patch : *file.nine_slice(sprite, {10, 20, -5, 0})) {
    BOOST_CHECK((patch.quad == Quad{10, 20, 0, 0}));
  }
}

BOOST_AUTO_TEST_CASE(an_empty_centre_leaves_no_hole_and_a_plain_sprite_is_all_centre) {
  const auto halves = whole_and_trimmed({0, 0, 8, 8}, {4, 4, 4, 4});
  const Patch centre = (*halves.nine_slice(halves.sprites()[0], {0, 0, 20, 20}))[4];
  BOOST_CHECK((centre.quad == Quad{8, 4, 4, 12} && centre.rect == atlasbin::Rect{4, 4, 1, 1}));

  const auto file = hero_and_ogre().open();
  BOOST_TEST(file.slice(file.sprites()[1]).status() == Status::not_found);
  BOOST_CHECK(((*file.nine_slice(file.sprites()[1], {1, 2, 3, 4}))[4].quad == Quad{1, 2, 3, 4}));
}

BOOST_AUTO_TEST_CASE(trimming_changes_no_drawing) {
  std::mt19937 random(1);
  const auto below = [&](int limit) {
    return static_cast<int>(random() % static_cast<unsigned>(limit));
  };
  const auto any_flip = [&] { return Flip{below(2) == 0, below(2) == 0}; };
  for (int round = 0; round < 200; ++round) {
    const int x = below(8), y = below(8), left = below(8), top = below(8);
    const baker::Rect kept{x, y, below(9 - x), below(9 - y)};
    const auto file = whole_and_trimmed(kept, {left, top, below(9 - left), below(9 - top)});

    const Flip flip = any_flip(), turn = any_flip();
    check_same_drawing(std::array{*file.patch(Frame{0, flip}, 1, 2, turn)},
                       std::array{*file.patch(Frame{1, flip}, 1, 2, turn)}, kept);
    const Quad target{-3, 1, static_cast<float>(below(30)), static_cast<float>(below(30))};
    check_same_drawing(*file.nine_slice(file.sprites()[0], target),
                       *file.nine_slice(file.sprites()[1], target), kept);
  }
}

BOOST_AUTO_TEST_CASE(an_atlas_lists_each_of_its_pages_once) {
  HandMade art;
  for (const uint32_t page : {3U, 1U, 3U, 1U}) {
    baker::Sprite& sprite =
        art.add_sprite("a", std::to_string(art.placements.size()), {page, {}, 0, 0, {}});
    sprite.scale = static_cast<int32_t>(art.placements.size());
  }
  art.add_sprite("b", "s", {2, {}, 0, 0, {}});
  const auto file = art.open();
  BOOST_TEST(page_ids(file, "a") == (std::vector{1U, 3U}));
  BOOST_TEST(page_ids(file, "b") == (std::vector{2U}));
  BOOST_TEST(file.pages(*file.find_atlas("gone")).empty());

  // Format 1 has its styles in any order.
  std::string bytes = art.write();
  overwrite(index_of(bytes).styles()->Get(0), 4, 2);
  overwrite(index_of(bytes).styles()->Get(3), 4, 0);
  header_of(bytes).version = 1;
  reseal(bytes);
  write("unordered", bytes);
  BOOST_TEST(page_ids(open("unordered"), "a") == (std::vector{0U, 1U, 2U, 3U}));
  BOOST_TEST(page_ids(open("unordered"), "b") == (std::vector{2U}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace drawing_test
