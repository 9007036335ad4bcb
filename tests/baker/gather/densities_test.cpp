#include "support/project.hpp"

namespace densities_test {

using namespace support;
using atlasbin::Quad;

Quad quad_of(const atlasbin::File& file, std::string_view name) {
  return file.find(name)->quad(0, 0);
}

BOOST_FIXTURE_TEST_SUITE(densities, Project)

BOOST_AUTO_TEST_CASE(an_ending_gives_the_density_and_is_no_part_of_the_name) {
  write("art/walk_1@2x.png", noise(15, 4));
  write("art/walk_2@1.5X.png", noise(6, 3));
  write("art/me@box.png", noise(1, 1));
  const auto file = bake({"art"});
  BOOST_CHECK((quad_of(file, "walk_1") == Quad{0, 0, 7.5F, 2}));
  BOOST_CHECK((quad_of(file, "walk_2") == Quad{0, 0, 4, 2}));
  BOOST_CHECK((quad_of(file, "me@box") == Quad{0, 0, 1, 1}));
  BOOST_TEST(frames_of(file, "walk").size() == 2U);

  write("art/atlasbin.ini", "[walk_1*]\ndensity = 1");
  BOOST_CHECK((quad_of(bake({"art"}), "walk_1") == Quad{0, 0, 15, 4}));
}

BOOST_AUTO_TEST_CASE(the_least_dense_file_that_is_enough_is_taken) {
  write("art/a.png", Picture(4, 4, red));
  write("art/a@2x.png", Picture(8, 8, green));
  write("art/a@4x.png", Picture(16, 16, blue));
  BOOST_TEST(picture_of(bake({"art"}), "a") == Picture(16, 16, blue));
  for (const auto& [resolution, expected] : {std::pair("8", Picture(16, 16, blue)),
                                             {"2", Picture(8, 8, green)},
                                             {"1.5", Picture(6, 6, green)},
                                             {"0.5", Picture(2, 2, red)}}) {
    const auto file = bake({"art", "--resolution", resolution});
    BOOST_TEST(picture_of(file, "a") == expected);
    BOOST_CHECK((quad_of(file, "a") == Quad{0, 0, 4, 4}));
  }
}

BOOST_AUTO_TEST_CASE(a_file_that_would_change_the_drawn_size_is_not_taken) {
  write("art/a.png", Picture(8, 8, red));
  write("art/a@2x.png", Picture(15, 16, green));
  const auto file = bake({"art", "--resolution", "1"});
  BOOST_TEST(picture_of(file, "a") == Picture(8, 8, green));
  BOOST_CHECK((quad_of(file, "a") == Quad{0, 0, 7.5F, 8}));

  write("art/a.png", Picture(20, 8, red));
  BOOST_TEST(contains(warnings_of({"art"}), "art/a.png: warning: this image is left out"));
}

BOOST_AUTO_TEST_CASE(a_rule_for_one_density_serves_them_all) {
  write("art/a.png", noise(8, 4));
  write("art/a_n.png", noise(8, 4));
  write("art/a@2x.png", noise(16, 8));
  write("art/a_n@2x.png", noise(16, 8));
  write("art/atlasbin.ini", "[a.png]\ngrid = 4x4\nbox.hit = 1 1 2 3\ncompanion = _n");
  for (const char* resolution : {"2", "1"}) {
    const auto file = bake({"art", "--resolution", resolution});
    BOOST_TEST(file.sprites().size() == 2U);
    BOOST_TEST(file.pages().size() == 2U);
    const atlasbin::Frame frame = file.frames(*file.find_animation("a"))[1];
    BOOST_CHECK((*file.box_quad(frame, "hit", 0, 0) == Quad{1, 1, 2, 3}));
  }
}

BOOST_AUTO_TEST_CASE(a_density_that_is_taken_back_for_one_file_is_taken_back_for_all) {
  write("art/a.png", noise(4, 4));
  write("art/a@2x.png", noise(8, 8));
  write("art/atlasbin.ini", "[*]\ndensity = 8\n[a.png]\ndensity = none");
  BOOST_CHECK((quad_of(bake({"art"}), "a") == Quad{0, 0, 4, 4}));
}

BOOST_AUTO_TEST_CASE(a_companion_that_the_chosen_density_lacks_is_a_warning) {
  write("art/a.png", noise(4, 4));
  write("art/a_n.png", noise(4, 4));
  write("art/a@2x.png", noise(8, 8));
  write("art/atlasbin.ini", "[*]\ncompanion = _n");
  BOOST_TEST(contains(warnings_of({"art"}), "art/a_n.png: warning: this companion is left out"));
}

BOOST_AUTO_TEST_CASE(only_a_json_hash_obeys_its_scale) {
  write("s.png", noise(8, 8));
  const std::string frame = R"("frame": {"x":0,"y":0,"w":6,"h":4})";
  const std::string meta = R"(, "meta": {"image": "s.png", "scale": "2"}})";
  write("s.json", R"({"frames": {"a": {)" + frame + "}}" + meta);
  BOOST_CHECK((quad_of(bake({"s.json"}), "a") == Quad{0, 0, 3, 2}));
  write("s.json", R"({"frames": [{"filename": "a", )" + frame + "}]" + meta);
  BOOST_CHECK((quad_of(bake({"s.json"}), "a") == Quad{0, 0, 6, 4}));
}

BOOST_AUTO_TEST_CASE(a_sheet_is_packed_only_if_it_is_too_dense_and_not_kept) {
  write("s.png", noise(16, 16));
  write("s.atlas", "1\n4\ntree:0,0,4,2,2,2\n");
  BOOST_TEST(page_names(bake({"s.atlas", "--resolution", "4"})) == Words{"s.png"});
  BOOST_TEST(page_of(bake({"s.atlas", "--resolution", "1", "--keep", "*"}), 0) == noise(16, 16));
  const auto file = bake({"s.atlas", "--resolution", "1"});
  BOOST_TEST(file.pages()[0].width == 4);
  BOOST_CHECK((quad_of(file, "tree") == Quad{-2, -2, 4, 2}));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace densities_test
