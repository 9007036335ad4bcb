#include <map>

#include "support/project.hpp"

namespace projectz_animation_test {

using namespace support;

const std::string hop =
    "Hop;IDLE;1;-8;-16;2;100;32;0;16;16;0;-2;1;2;3;4;False;True;66;0;0;0;0;1;0;0;0;0;0;True;False";
const std::string idle = "idle;;-1;0;0;1;0;0;16;8;8;0;0;5;5;0;9;False;False";

struct Game : Project {
  Game() { write("data/Sheets/Enemies.png", noise(48, 32)); }

  static void write_ani(const std::string& lines) {
    write("data/Animations/frog.ani", "1\nenemies.png\n" + lines);
  }
};

BOOST_FIXTURE_TEST_SUITE(projectz_animation, Game)

BOOST_AUTO_TEST_CASE(every_field_arrives) {
  write_ani(hop + '\n' + idle);
  const auto file = bake({"data"});
  BOOST_TEST(atlas_names(file) == Words{"Animations/frog"});
  BOOST_TEST(page_names(file) == Words{"Sheets/Enemies.png"});
  BOOST_TEST(frames_of(file, "hop") == (Words{"hop[0]:100 H", "hop[1]:66 V"}));
  BOOST_TEST(file.find_animation("hop")->passes == 2U);
  BOOST_CHECK(file.find_animation("hop")->next == file.find_animation("idle")->id);
  BOOST_TEST(file.find_animation("idle")->passes == 0U);
  BOOST_TEST(!file.find_animation("idle")->next.has_value());

  const atlasbin::Sprite first = *file.find("hop", 0);
  BOOST_CHECK((first.rect == atlasbin::Rect{32, 0, 16, 16}));
  BOOST_CHECK((first.origin == atlasbin::Point{8, 18}));
  BOOST_CHECK((file.find_box(first, "hit")->rect == atlasbin::Rect{1, 2, 3, 4}));
  BOOST_CHECK((file.find("hop", 1)->origin == atlasbin::Point{7, 16}));
  BOOST_TEST(file.boxes(*file.find("idle")).empty());
}

BOOST_AUTO_TEST_CASE(files_as_people_save_them_equal_the_clean_one) {
  write_ani(hop + '\n' + idle + '\n');
  const std::string clean = bake_to("clean", {"data"});
  write("data/Animations/frog.ani",
        "\xEF\xBB\xBF"
        "1;;\r\n SHEETS\\enemies.PNG;;\r\n\r\n" +
            hop + ";\r\nIdle ; ; -1;0;0;1;0;0;16;8;8;0;0;5;5;0;9; false;FALSE;;;\r\n");
  BOOST_CHECK(bake_to("variant", {"data"}) == clean);
}

BOOST_AUTO_TEST_CASE(the_first_of_a_name_wins_whole_and_an_empty_one_is_skipped) {
  write_ani(idle + "\nIDLE" + hop.substr(3) + "\nnone;;0;0;0;0");
  const std::string warnings = warnings_of({"data"});
  BOOST_TEST(contains(warnings, "frog.ani:4: warning: the animation 'idle' repeats"));
  BOOST_TEST(contains(warnings, "frog.ani:5: warning: the animation 'none' has no frames"));
  BOOST_TEST(open("out.atlasbin").sprites().size() == 1U);
}

BOOST_AUTO_TEST_CASE(wrong_files_get_their_line_and_cause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {hop, ":3: error: the animation 'hop' is followed by 'idle', which does not exist"},
      {idle + "\n" + idle + ";7",
       ":4: error: the animation 'idle' has 20 fields for a frame count of 1"},
      {"a;;0;0;0;2000000000", ":3: error: the animation 'a' has 6 fields"},
      {"a;;0", ":3: error: the line has 3 fields"},
      {"a;;0;0;0;1;9;40;0;16;16;0;0;0;0;0;0;False;False",
       ":3: error: 'a' is 16x16 at 40,0, outside the 48x32 image"},
      {"a;;0;0;0;1;-9;0;0;1;1;0;0;0;0;0;0;False;False", ":3: error: a frame lasts -9 ms"},
      {"a;;0;0;0;1;9;0;0;1;1;0;0;0;0;0;0;Falsch;False",
       ":3: error: the vertical mirror is 'Falsch'"},
      {"a;;x;0;0;0", ":3: error: 'x' in the loop count is not a whole number"}};
  for (const auto& [lines, message] : cases) {
    write_ani(lines);
    BOOST_TEST(contains(errors_of({"data"}), "frog.ani" + message));
  }
  write("data/Animations/frog.ani", "1\n" + idle);
  BOOST_TEST(contains(errors_of({"data"}), "frog.ani:2: error: a header line is missing"));
}

BOOST_AUTO_TEST_CASE(the_image_may_lie_anywhere_but_only_once) {
  write_ani(idle);
  write("data/cursor.ani", std::string("RIFF\0\0\0\0ACON", 12));
  BOOST_TEST(page_names(bake({"data", "--exclude", "Sheets"})) == Words{"Sheets/Enemies.png"});
  BOOST_TEST(page_names(bake({"data/Animations", "data/Sheets"})) == Words{"Enemies.png"});
  write("data/Old/enemies.png", noise(48, 32, 2));
  BOOST_TEST(contains(errors_of({"data"}),
                      "frog.ani:2: error: 'enemies.png' matches both data/Old/enemies.png and "
                      "data/Sheets/Enemies.png"));
  BOOST_TEST(page_names(bake({"data", "--exclude", "Old"})) == Words{"Sheets/Enemies.png"});
  BOOST_TEST(picture_of(bake({"data", "-I", "data/Old"}), "idle") ==
             noise(48, 32, 2).crop(0, 16, 8, 8));
}

BOOST_AUTO_TEST_CASE(a_whole_game_bakes_byte_for_byte_or_to_the_same_frames) {
  Random random(3);
  std::map<std::string, Picture> images;
  for (const char* name : {"Sheets/Enemies.png", "Sheets/items.png", "Maps/Tilesets/cave.png",
                           "Maps/Tilesets/town.png"}) {
    write(fs::path("data") / name,
          images[name] = random_art(random, 48, 32, 0).fill(0, 0, 48, 3, rgba(1, 2, 3, 0)));
  }
  write("data/Sheets/items.atlas", "1\n2\nkey:0,0,4,4\n");
  write("data/Animations/Items/key.ani", "1\nitems.png\nspin" + idle.substr(4));
  write_ani(hop + '\n' + idle);

  const auto kept = bake({"data", "--keep", "*"});
  BOOST_TEST(kept.pages().size() == images.size());
  for (const auto& [name, picture] : images) {
    BOOST_TEST(page_of(kept, kept.find_page(name)->id) == picture);
  }

  const auto packed = bake({"data", "--repack"});
  BOOST_TEST(packed.pages().size() == 1U);
  BOOST_TEST(picture_of(packed, "hop").drawn() ==
             images["Sheets/Enemies.png"].crop(32, 0, 16, 16).drawn());
  BOOST_TEST(picture_of(packed, "spin").drawn() ==
             images["Sheets/items.png"].crop(0, 16, 8, 8).drawn());
  BOOST_TEST(frames_of(packed, "hop") == frames_of(kept, "hop"));
  bake_to("kept", {"data", "--keep", "*"});
  BOOST_TEST(run({"diff", "kept", "out.atlasbin", "--ignore-layout"}).code == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace projectz_animation_test
