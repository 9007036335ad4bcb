#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "import/aseprite/native_file.hpp"
#include "support/aseprite_writer.hpp"
#include "support/project.hpp"

namespace aseprite_test {

using namespace support;
using ase::File;
using nlohmann::json;

using Four = std::array<int, 4>;
using Two = std::array<int, 2>;

/// Frame n is noise with seed n + 1, and lasts 100 + n ms.
File frames(int count) {
  File drawing(8, 8);
  drawing.layer().cel({}, noise(8, 8));
  for (int i = 1; i < count; ++i) {
    drawing.frame(100 + i).cel({}, noise(8, 8, static_cast<uint32_t>(i + 1)));
  }
  return drawing;
}

/// The export of frames(), as a.json and a.png. Its names sort against the order of the frames.
void write_export(int count, std::string_view meta) {
  Picture sheet(8 * count, 8);
  std::string entries;
  for (int i = 0; i < count; ++i) {
    sheet.paste(noise(8, 8, static_cast<uint32_t>(i + 1)), 8 * i, 0);
    entries +=
        fmt::format(R"({}"a {}": {{"frame": {{"x": {}, "y": 0, "w": 8, "h": 8}}, "duration": {}}})",
                    i == 0 ? "" : ",\n", 9 - i, 8 * i, 100 + i);
  }
  Project::write("a.png", sheet);
  Project::write("a.json", fmt::format("{{\"frames\": {{{}}},\n\"meta\": {{{}}}}}", entries, meta));
}

atlasbin::File baked(const File& drawing) {
  Project::write("a.aseprite", drawing.bytes());
  return Project::bake({"a.aseprite"});
}

std::string errors_in(const std::string& bytes) {
  Project::write("a.aseprite", bytes);
  return Project::errors_of({"a.aseprite"});
}

/// The frames' numbers and then the passes, as in "121x0". Checks their pixels and times.
std::string played(const atlasbin::File& file, std::string_view name) {
  const auto animation = file.find_animation(name);
  BOOST_REQUIRE(animation);
  std::string text;
  for (const atlasbin::Frame frame : file.frames(*animation)) {
    const uint32_t number = frame.milliseconds - 100;
    BOOST_TEST(picture_of(file, file.sprites()[frame.sprite]) == noise(8, 8, number + 1));
    text += std::to_string(number);
  }
  return fmt::format("{}x{}", text, animation->passes);
}

/// The origin, the nine-slice and the boxes.
std::string marks_of(const atlasbin::File& file, std::string_view name, int index = 0) {
  const atlasbin::Sprite sprite = *file.find(name, index);
  std::string text = fmt::format("{},{}", sprite.origin.x, sprite.origin.y);
  if (const auto slice = file.slice(sprite)) {
    text += fmt::format(" [{} {} {} {}]", slice->left, slice->top, slice->right, slice->bottom);
  }
  for (const auto [box, rect] : file.boxes(sprite)) {
    text += fmt::format(" {}={},{},{},{}", box, rect.x, rect.y, rect.width, rect.height);
  }
  return text;
}

std::string patched(std::string bytes, size_t offset, uint64_t value, int width) {
  std::string number;
  put(number, value, width);
  return bytes.replace(offset, number.size(), number);
}

BOOST_FIXTURE_TEST_SUITE(aseprite, Project)

BOOST_AUTO_TEST_CASE(tags_play_alike_in_both_forms) {
  const std::vector<std::pair<ase::Tag, std::string>> cases{
      {{"a", 1, 3, 0, 0}, "123x0"},     {{"b", 0, 2, 1, 4}, "210x4"},
      {{"c", 1, 3, 2, 0}, "1232x0"},    {{"d", 1, 3, 2, 1}, "123x1"},
      {{"e", 1, 3, 2, 3}, "1232123x1"}, {{"f", 0, 2, 3, 0}, "2101x0"},
      {{"g", 0, 2, 3, 2}, "21012x1"},   {{"h", 2, 2, 2, 3}, "2x3"},
      {{"i", 0, 1, 2, 0}, "01x0"}};
  constexpr std::array directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
  std::vector<ase::Tag> tags;
  json exported_tags;
  for (const auto& [tag, expected] : cases) {
    tags.push_back(tag);
    exported_tags.push_back({{"name", tag.name},
                             {"from", tag.from},
                             {"to", tag.to},
                             {"direction", directions.at(static_cast<size_t>(tag.direction))}});
    if (tag.repeat != 0) exported_tags.back()["repeat"] = std::to_string(tag.repeat);
  }
  write_export(4, "\"frameTags\": " + exported_tags.dump());
  for (const atlasbin::File& file : {baked(frames(4).tags(tags)), bake({"a.json"})}) {
    BOOST_TEST(file.animations().size() == cases.size());
    for (const auto& [tag, expected] : cases) BOOST_TEST(played(file, tag.name) == expected);
  }
}

BOOST_AUTO_TEST_CASE(frames_without_tags_are_one_animation) {
  write_export(3, "");
  for (const atlasbin::File& file : {baked(frames(3)), bake({"a.json"})}) {
    BOOST_TEST(file.animations().size() == 1U);
    BOOST_TEST(played(file, "a") == "012x0");
  }
  BOOST_TEST(baked(frames(1)).animations().empty());
}

BOOST_AUTO_TEST_CASE(a_repeated_tag_is_renamed_and_a_repeated_slice_skipped) {
  File drawing = frames(2).tags({{"run", 1, 1}, {"run", 0, 0}, {"run#2", 0, 1}, {" ", 0, 0}});
  write("a.ase",
        drawing.slice("hit", {{0, {1, 1, 1, 1}}}).slice("hit", {{0, {2, 2, 2, 2}}}).bytes());
  const std::string warnings = warnings_of({"a.ase"});
  BOOST_TEST(contains(warnings, "so its animation is named 'run#3'"));
  BOOST_TEST(contains(warnings, "has no name and is skipped"));
  BOOST_TEST(contains(warnings, "has the name of an earlier one and is skipped"));
  const auto file = open("out.atlasbin");
  BOOST_TEST(played(file, "run") == "1x0");
  BOOST_TEST(played(file, "run#2") == "01x0");
  BOOST_TEST(played(file, "run#3") == "0x0");
  BOOST_TEST(marks_of(file, "a") == "0,0 hit=1,1,1,1");
}

BOOST_AUTO_TEST_CASE(slices_are_boxes_and_the_first_pivot_is_the_origin) {
  File drawing = frames(4);
  drawing.slice("z", {{1, {1, 2, 3, 4}, {}, Two{2, 4}}, {3, {}, {}, Two{}}});
  drawing.slice("b", {{2, {-1, 0, 20, 2}, {}, Two{0, 1}}, {0, {5, 5, 1, 1}, {}, Two{1, 1}}});
  write_export(4, R"("slices": [
    {"name": "z", "keys": [
      {"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 2, "y": 4}},
      {"frame": 3, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},
    {"name": "b", "keys": [
      {"frame": 0, "bounds": {"x": 5, "y": 5, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 1}},
      {"frame": 2, "bounds": {"x": -1, "y": 0, "w": 20, "h": 2}, "pivot": {"x": 0, "y": 1}}]}])");
  const auto native = baked(drawing);
  const auto exported = bake({"a.json"});
  BOOST_TEST(native.sprites().size() == 4U);
  int frame = 0;
  for (const std::string_view expected : {"6,6 b=5,5,1,1", "3,6 b=5,5,1,1 z=1,2,3,4",
                                          "3,6 b=-1,0,20,2 z=1,2,3,4", "-1,1 b=-1,0,20,2"}) {
    BOOST_TEST(marks_of(native, "a", frame) == expected);
    BOOST_TEST(marks_of(exported, fmt::format("a {}", 9 - frame++)) == expected);
  }
}

BOOST_AUTO_TEST_CASE(the_slices_of_a_single_frame_are_sprites) {
  File drawing = frames(1);
  drawing.slice("panel", {{0, {1, 2, 6, 5}, Four{1, 2, 2, 3}, Two{3, 5}}});
  drawing.slice("edge", {{0, {-2, 6, 4, 4}}}).slice("away", {{0, {20, 20, 2, 3}}});
  const auto file = baked(drawing.slice("a", {{0, {0, 0, 8, 8}, Four{2, 2, 4, 4}}}));
  BOOST_TEST(picture_of(file, "panel") == noise(8, 8).crop(1, 2, 6, 5));
  BOOST_TEST(marks_of(file, "panel") == "3,5 [1 2 3 0]");
  BOOST_TEST(picture_of(file, "edge").drawn() ==
             Picture(4, 4).paste(noise(8, 8).crop(0, 6, 2, 2), 2, 0));
  BOOST_TEST(picture_of(file, "away") == Picture(2, 3));
  BOOST_TEST(contains(marks_of(file, "a"), "4,7 [2 2 2 2] a=0,0,8,8"));

  write("a.aseprite", frames(1).slice("a", {{0, {0, 0, 2, 2}}}).bytes());
  BOOST_TEST(contains(warnings_of({"a.aseprite"}), "gives no sprite, as the whole frame has"));
}

BOOST_AUTO_TEST_CASE(a_bad_slice_is_a_warning_and_the_rest_is_kept) {
  File drawing = frames(1).slice("p", {{0, {0, 0, 4, 4}, Four{2, 2, 3, 1}}});
  const std::string bytes =
      drawing.slice("negative", {{0, {0, 0, -1, 1}}}).slice("short", {{0, {1, 1, 2, 2}}}).bytes();
  // The count of keys lies 14 bytes before the name.
  write("a.aseprite", patched(bytes, bytes.find("short") - 14, 4'000'000'000, 4));
  const std::string warnings = warnings_of({"a.aseprite"});
  BOOST_TEST(contains(warnings, "do not fit the 4x4 sprite 'p'"));
  BOOST_TEST(contains(warnings, "is skipped, as a key has the negative size"));
  BOOST_TEST(contains(warnings, "claims more keys than the 1 that it holds"));
  BOOST_TEST(marks_of(open("out.atlasbin"), "a") == "0,0 p=0,0,4,4 short=1,1,2,2");
  BOOST_TEST(marks_of(open("out.atlasbin"), "p") == "0,0");

  write_export(2, R"("slices": [{"name": "s", "keys": [{"frame": 0}]}])");
  BOOST_TEST(
      contains(warnings_of({"a.json"}), "a.json:3: warning: a slice is skipped, as the entry"));
}

BOOST_AUTO_TEST_CASE(a_tag_past_the_last_frame_keeps_the_frames_that_exist) {
  const std::string sound = frames(3).bytes();
  write("a.aseprite", frames(3).tags({{"t", 1, 3}, {"u", 3, 4}}).bytes());
  BOOST_TEST(contains(warnings_of({"a.aseprite"}),
                      fmt::format("the tag 't' at byte {} runs from", sound.size() + 16)));
  BOOST_TEST(played(open("out.atlasbin"), "t") == "12x0");
  BOOST_TEST(open("out.atlasbin").animations().size() == 1U);

  write_export(2, R"("frameTags": [{"name": "t", "from": 1, "to": 2}])");
  BOOST_TEST(contains(warnings_of({"a.json"}),
                      "a.json:3: warning: the tag 't' runs from frame 1 to 2, counting from 0, but "
                      "the file has 2 frames, so it is cut short; export every frame"));
  BOOST_TEST(played(open("out.atlasbin"), "t") == "1x0");
}

BOOST_AUTO_TEST_CASE(a_frame_trimmed_by_the_grid_may_reach_past_the_canvas) {
  write("a.png", noise(16, 16));
  write("a.json", R"({"frames": [{"filename": "f", "frame": {"x": 0, "y": 0, "w": 16, "h": 16},
    "trimmed": true, "spriteSourceSize": {"x": -3, "y": 0, "w": 16, "h": 16}, "duration": 1,
    "sourceSize": {"w": 10, "h": 10}}], "meta": {"slices": [{"name": "s", "keys": [
      {"frame": 0, "bounds": {"x": 2, "y": 2, "w": 4, "h": 6}, "pivot": {"x": 1, "y": 1}}]}]}})");
  const auto file = bake({"a.json"});
  BOOST_TEST(picture_of(file, "f") == noise(16, 16));
  BOOST_TEST(marks_of(file, "f") == "6,3 s=5,2,4,6");
  BOOST_TEST(picture_of(file, "s") == noise(16, 16).crop(5, 2, 4, 6));
}

BOOST_AUTO_TEST_CASE(a_drawing_can_stand_in_for_an_image) {
  write("a.ASE", frames(2).bytes());
  BOOST_TEST((baker::is_aseprite_path("a.ASE") && !baker::is_aseprite_path("a.png")));
  const baker::AnimatedImage drawing = baker::read_aseprite_image("a.ASE");
  BOOST_CHECK((drawing.size == baker::Size{8, 8}));
  BOOST_CHECK(std::ranges::equal(drawing.frames->render(0).image.pixels(), noise(8, 8).pixels));
}

BOOST_AUTO_TEST_CASE(an_export_may_be_trimmed_and_padded) {
  write("sheet.png", noise(16, 16));
  write("a.json", R"({"frames": [{"filename": "f", "frame": {"x": 4, "y": 2, "w": 6, "h": 7},
    "trimmed": true, "spriteSourceSize": {"x": 3, "y": 1, "w": 4, "h": 5},
    "sourceSize": {"w": 10, "h": 10}}],
    "meta": {"app": "https://www.aseprite.org/", "image": "sheet.png", "slices": [
      {"name": "s", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 2, "w": 4, "h": 6}}]}]}})");
  const Picture whole = Picture(10, 10).paste(noise(16, 16).crop(5, 3, 4, 5), 3, 1);
  const auto file = bake({"a.json"});
  BOOST_TEST(picture_of(file, "f") == whole);
  BOOST_TEST(picture_of(file, "s") == whole.crop(2, 2, 4, 6));
}

BOOST_AUTO_TEST_CASE(exported_frames_that_share_a_name_are_all_kept) {
  write_export(2, "");
  std::string text = read("a.json");
  write("a.json", text.replace(text.find("a 8"), 3, "a 9"));
  BOOST_TEST(
      contains(warnings_of({"a.json"}), "a.json:2: warning: several frames are named 'a 9'"));
  BOOST_TEST(played(open("out.atlasbin"), "a") == "01x0");
}

BOOST_AUTO_TEST_CASE(an_export_as_people_save_it_equals_the_clean_one) {
  write_export(2, R"("frameTags": [{"name": "t", "from": 0, "to": 1, "direction": "reverse",
                     "repeat": "2"}], "image": "a.png")");
  const std::string clean = bake_to("clean", {"a.json"});
  write_export(
      2,
      "\"FrameTags\": [{\"name\": \"t \", \"from\": \"0\", \"to\": 1.0,\r\n"
      R"("direction": "Reverse", "repeat": 2, "color": "#000"}], "image": "C:\\x\\old.png")");
  write("a.json", "\xEF\xBB\xBF" + read("a.json"));
  BOOST_TEST((bake_to("variant", {"a.json"}) == clean));
}

BOOST_AUTO_TEST_CASE(a_packed_sheet_that_only_mentions_aseprite_is_no_export) {
  write("a.png", noise(8, 8));
  write("a.json", R"({"frames": {"x.aseprite": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}},
                      "animations": {"own": ["x.aseprite"]}, "notes": {"duration": 1}})");
  BOOST_TEST(bake({"a.json"}).find_animation("own").status() == atlasbin::Status::ok);
}

BOOST_AUTO_TEST_CASE(a_bad_export_names_the_line) {
  for (const auto& [tag, message] : std::vector<std::pair<std::string, std::string>>{
           {R"("from": 0, "to": 1, "direction": "up")", "a.json:3: error: the direction 'up' is"},
           {R"("from": 0, "to": 1, "repeat": "-1")", "a.json:3: error: 'repeat' is -1; write 0"},
           {R"("from": 0, "to": 1, "direction": "pingpong", "repeat": "2000000000")",
            "more than the limit of 1048576 frames"}}) {
    write_export(2, R"("frameTags": [{"name": "t", )" + tag + "}]");
    BOOST_TEST(contains(errors_of({"a.json"}), message));
  }
}

BOOST_AUTO_TEST_CASE(a_source_beside_its_export_keeps_the_name) {
  write_export(2, "");
  write("a.aseprite", frames(2).bytes());
  BOOST_TEST(contains(warnings_of({"."}), "a.aseprite already gives the atlas 'a'"));
  BOOST_TEST(atlas_names(open("out.atlasbin")) == (Words{"a", "a.json"}));
  BOOST_TEST(bake({".", "--exclude", "/a.json"}).find("a", "a", 1).status() ==
             atlasbin::Status::ok);
  BOOST_TEST(page_names(bake({".", "--exclude", "*.aseprite"})) == Words{"a.png"});

  const std::string without_pixels = errors_of({".", "--no-pixels"});
  BOOST_TEST(contains(without_pixels, "leave this file out with --exclude"));
  BOOST_TEST(page_names(bake({".", "--no-pixels", "--exclude", "/a.aseprite"})) == Words{"a.png"});
}

BOOST_AUTO_TEST_CASE(frames_can_stay_pages_but_need_pixels) {
  write("a.aseprite", frames(2).bytes());
  const auto file = bake({"a.aseprite", "--keep", "*.aseprite"});
  BOOST_TEST(page_names(file) == (Words{"a.aseprite#0", "a.aseprite#1"}));
  BOOST_TEST(page_of(file, 1) == noise(8, 8, 2));
  BOOST_TEST(contains(errors_of({"a.aseprite", "--no-pixels"}), "bake an exported sheet instead"));
}

BOOST_AUTO_TEST_CASE(the_content_decides_what_a_file_is) {
  write("art/swatches.ase", std::string("ASEF\0\1\0\0\0\0\0\0", 12));
  write("art/hero.ASE", frames(1).bytes());
  BOOST_TEST(atlas_names(bake({"art"})) == Words{"hero"});
  BOOST_TEST(contains(errors_of({"art/swatches.ase"}), "a set of Adobe swatches"));
  write("hero.bin", frames(1).bytes());
  BOOST_TEST(picture_of(bake({"hero.bin"}), "hero") == noise(8, 8));
  write("art/empty.ase", "");
  BOOST_TEST(contains(errors_of({"art"}), "the file is empty"));
  write("art/empty.ase", std::string(200, '\0'));
  BOOST_TEST(contains(errors_of({"art"}), "damaged at byte 4: Aseprite's signature is missing"));
}

BOOST_AUTO_TEST_CASE(damage_is_reported_with_its_byte) {
  // The frame starts at byte 128, its layer at 144, its cel at 171 and the cel's pixels at 197.
  const std::string sound = frames(1).bytes();
  for (size_t length = 1; length < sound.size(); length += 7) {
    BOOST_TEST(contains(errors_in(sound.substr(0, length)), "is damaged at byte "));
  }
  const auto check = [&](size_t offset, uint64_t value, int width, std::string_view message) {
    BOOST_TEST(contains(errors_in(patched(sound, offset, value, width)), message));
  };
  check(6, 0, 2, "a.aseprite: error: the Aseprite file is damaged at byte 6: it has no frames; ");
  check(6, 60000, 2, fmt::format("at byte {}: the file ends too soon", sound.size()));
  check(12, 24, 2, "at byte 12: no colour mode has 24 bits");
  check(132, 0, 2, "at byte 128: no frame starts here");
  check(144, 0, 4, "at byte 144: a chunk ends too soon");
  check(144, 9999, 4, "at byte 144: a chunk claims 9999 bytes");
  check(154, 1, 2, "at byte 144: the layer lies in a group that does not exist");
  check(160, 19, 2, "the blend mode 19 at byte 144 is unknown");
  check(177, 1, 2, "at byte 171: the cel is on layer 1, which is missing");
  check(184, 1, 2, "at byte 171: the cel is linked to frame 8");
  check(193, 7, 2, "at byte 197: the compressed pixels do not match");
  check(193, 0x1000'1000, 4, "cannot hold 67108864 bytes of pixels");
}

BOOST_AUTO_TEST_CASE(an_external_tileset_is_an_error_only_where_it_shows) {
  const auto drawing = [](int flags) {
    return File(2, 2).tileset({noise(2, 2)}, 5).layer({flags, 2}).tilemap({}, Picture(1, 1));
  };
  BOOST_TEST(
      contains(errors_in(drawing(1).bytes()), "an external tileset, which cannot be rendered"));
  BOOST_TEST(picture_of(baked(drawing(0)), "a") == Picture(2, 2));
}

BOOST_AUTO_TEST_CASE(a_small_file_that_asks_for_too_much_is_refused) {
  const auto check = [](File drawing, int count, auto add, std::string_view message) {
    for (int i = 0; i < count; ++i) add(drawing, i);
    BOOST_TEST(contains(errors_in(drawing.bytes()), message));
  };
  const auto add_frame = [](File& file, int) { file.frame(); };
  const auto nest = [](File& file, int i) { file.layer({1, 1, i}); };
  check(File(8193, 8192), 0, add_frame, "the canvas at byte 8 is 8193x8192, over the limit");
  check(File(1024, 1024), 1024, add_frame, "1025 frames of 1024x1024, over the limit");
  check(
      File(1, 1), 4097, [](File& file, int) { file.layer(); }, "4097 layers, over the limit");
  check(File(1, 1), 66, nest, "65 groups inside each other, over the limit");
  check(File(8192, 8192, 32, 3), 6, nest, "pixels in groups inside each other, over the limit");
  check(File(1, 1).tags({{"t", 0, 99, 2, 65535}}), 99, add_frame, "the limit of 1048576 frames");

  const auto add_slice = [](File& file, int i) {
    file.slice(std::to_string(i), {{0, {0, 0, 4096, 4096}}});
  };
  check(File(1, 1), 65, add_slice, "the slices cover more than the limit");
  File sliced(1, 1);
  for (int i = 0; i < 1024; ++i) add_slice(sliced, i);
  check(sliced, 1024, add_frame, "1049600 boxes on 1025 frames, over the limit");

  // Each layer covers the canvas with a few bytes.
  const auto add_map = [](File& file, int i) {
    file.layer({1, 2}).tilemap({i}, Picture(32, 32, 1));
  };
  check(File(8192, 8192).tileset({Picture(256, 256), Picture(256, 256, red)}), 65, add_map,
        "more than the limit of 4294967296 pixels to blend");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace aseprite_test
