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
  const auto file = baked(bordered()
                              .fill(4, 0, 4, 1, black)
                              .fill(9, 0, 1, 1, black)
                              .fill(0, 3, 1, 2, black)
                              .fill(2, 11, 7, 1, black)
                              .fill(10, 11, 1, 1, red));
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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace nine_patch_test
