#include "import/nine_patch.hpp"

#include "image/decode.hpp"
#include "support/project.hpp"

namespace nine_patch_test {

using namespace support;

constexpr uint32_t black = rgba(0, 0, 0);

Picture inside() { return Picture(10, 10).paste(noise(8, 8), 1, 1); }
Picture bordered() { return Picture(12, 12).paste(inside(), 1, 1); }

atlasbin::File baked(const Picture& picture) {
  Project::write("panel.9.png", picture);
  return Project::bake({"panel.9.png"});
}

BOOST_FIXTURE_TEST_SUITE(nine_patch, Project)

BOOST_AUTO_TEST_CASE(the_first_run_of_marks_on_each_side_counts) {
  write("panel.9.png", bordered()
                           .fill(4, 0, 4, 1, black)
                           .fill(9, 0, 1, 1, black)
                           .fill(0, 3, 1, 2, rgba(1, 0, 2, 253))
                           .fill(0, 5, 1, 1, rgba(90, 0, 0, 2))
                           .fill(2, 11, 7, 1, black)
                           .fill(10, 11, 1, 1, red));
  BOOST_TEST(run({"bake", "panel.9.png", "-o", "out.atlasbin"}).code == 0);
  baker::SpriteGeometry sprite;
  const Words warnings = baker::read_nine_patch(baker::read_image("panel.9.png").image, sprite);
  BOOST_TEST_REQUIRE(warnings.size() == 1U);
  BOOST_TEST(contains(warnings[0], "several runs of marks on its top side"));
  const auto file = open("out.atlasbin");
  const atlasbin::Sprite panel = *file.find("panel");
  BOOST_CHECK((*file.slice(panel) == atlasbin::Insets{3, 2, 3, 6}));
  // With no marks on the right, the content is as tall as what stretches.
  BOOST_CHECK((file.find_box(panel, "content")->rect == atlasbin::Rect{1, 2, 7, 2}));
  BOOST_TEST(picture_of(file, panel).drawn() == inside());
  BOOST_TEST(!panel.trimmed());
}

BOOST_AUTO_TEST_CASE(a_side_without_marks_stretches_whole_and_none_make_a_plain_sprite) {
  const auto one_side = baked(bordered().fill(0, 1, 1, 9, black));
  BOOST_CHECK((*one_side.slice(*one_side.find("panel")) == atlasbin::Insets{0, 0, 0, 1}));
  BOOST_TEST(one_side.boxes(*one_side.find("panel")).empty());

  const auto plain = baked(bordered());
  BOOST_TEST(plain.slice(*plain.find("panel")).status() == atlasbin::Status::not_found);
  BOOST_TEST(picture_of(plain, "panel").drawn() == inside());
}

BOOST_AUTO_TEST_CASE(art_in_the_border_is_never_cut_off) {
  write("a.9.png", bordered().fill(5, 0, 1, 1, rgba(0, 0, 0, 128)));
  write("b.9.png", Picture(2, 5));
  const std::string errors = errors_of({"."});
  BOOST_TEST(contains(errors, "a.9.png: error: the pixel at 5,0 in the nine-patch's border"));
  BOOST_TEST(contains(errors, "b.9.png: error: a nine-patch of 2x5 has nothing inside"));
}

BOOST_AUTO_TEST_CASE(a_region_of_a_sheet_may_be_turned_and_trimmed) {
  using baker::Rotation;
  // Of a 13 by 12 frame, trimming has taken the blank column on the right and the row at the
  // bottom.
  Picture stored = Picture(12, 11).fill(4, 0, 4, 1, black).fill(0, 3, 1, 2, black);
  // Where the 11 by 10 pixels inside the border lie, after each further quarter turn clockwise.
  for (const auto& [rotation, inner] : {std::pair{Rotation::none, baker::Rect{6, 8, 11, 10}},
                                        {Rotation::clockwise, {5, 8, 10, 11}},
                                        {Rotation::half, {5, 7, 11, 10}},
                                        {Rotation::counter_clockwise, {6, 7, 10, 11}}}) {
    baker::SpriteGeometry sprite;
    sprite.region = {baker::Rect{5, 7, stored.width, stored.height}, rotation, baker::Size{13, 12}};
    const auto sheet = baker::decode_image(png_file(noise(20, 20).paste(stored, 5, 7)));
    BOOST_TEST(baker::read_nine_patch(sheet.image, sprite).empty());
    BOOST_CHECK((sprite.slice == baker::Insets{3, 2, 4, 6}));
    BOOST_CHECK(sprite.region.rect == inner && !sprite.region.full);

    stored = stored.turned(1);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace nine_patch_test
