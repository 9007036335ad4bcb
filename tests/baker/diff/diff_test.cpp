#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"
#include "fixtures/every_path_art.hpp"

namespace diff_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(diff, TwoBakes)

BOOST_AUTO_TEST_CASE(compression_never_counts) {
  for (const char* level : {"none", "fast", "default", "best"}) {
    const Outcome outcome = compare({}, {"--compress", level});
    BOOST_TEST(outcome.code == 0);
    BOOST_TEST(outcome.out == "No differences.\n");
  }
}

BOOST_AUTO_TEST_CASE(a_fresh_bake_equals_its_format_1_baseline) {
  for (const every_path::Sheet& sheet : every_path::sheets) {
    Picture picture(static_cast<int>(sheet.width), static_cast<int>(sheet.height));
    for (uint32_t i = 0; i < picture.pixels.size(); ++i) picture.pixels[i] = sheet.pixel(i);
    const std::string stem = fs::path(sheet.name).stem().string();
    write_sheet("fixed/" + stem, picture,
                fmt::format("{}:0,0,{},{}\n", stem, sheet.width, sheet.height));
  }
  BOOST_TEST(bake({"fixed"}).format_version() == 3U);
  BOOST_TEST(
      without_cost(
          run({"diff", SOURCE_FOLDER "/tests/fixtures/every_path.atlasbin", "out.atlasbin"}).out) ==
      "No differences.\n");
}

BOOST_AUTO_TEST_CASE(changed_pixels_are_counted_in_sprites_and_outside_them) {
  write("art/a.png", sheet().fill(7, 7, 3, 3, 0));
  const Outcome outcome = compare();
  BOOST_TEST(outcome.code == 1);
  BOOST_TEST(outcome.out ==
             "changed sprite \"a\" \"left\": 1 pixel (1%) off by up to 255 of 255 in a channel\n"
             "changed sprite \"a\" \"right\": 2 pixels (3%) off by up to 255 of 255 in a channel\n"
             "changed page \"a.png\": 6 pixels outside every sprite (3%) off by up to 255 of 255 "
             "in a channel\n"
             "2 sprites changed, 1 page changed.\n");
}

BOOST_AUTO_TEST_CASE(one_pixel_is_found_in_any_block_of_a_large_page) {
  const Picture large(600, 1000, blue);
  write_sheet("art/a", large, "tall:0,0,10,1000\n");
  bake_to("old", {"art"});
  for (const int y : {0, 333, 334, 999}) {
    write("art/a.png", Picture(large).fill(9, y, 2, 1, red));
    BOOST_TEST(contains(compare().out,
                        "\"tall\": 1 pixel (under 1%) off by up to 255 of 255 in a "
                        "channel\nchanged page \"a.png\": 1 pixel outside"));
  }
  write("art/a.png", Picture(601, 1500, blue).fill(0, 999, 1, 1, red));
  BOOST_TEST(contains(compare().out,
                      "\"tall\": 1 pixel (under 1%) off by up to 255 of 255 in a channel\nchanged "
                      "page \"a.png\": size "
                      "600,1000 -> 601,1500\n"));
}

BOOST_AUTO_TEST_CASE(each_field_has_its_old_and_new_value) {
  write("art/a.atlas", "1\n1\nleft:0,0,8,8,0.1,-2\nright:8,0,8,7\n");
  const std::string text = compare().out;
  BOOST_TEST(contains(text, "\"left\": origin 0,0 -> 0.1,-2\n"));
  BOOST_TEST(contains(text,
                      "\"right\": 8 pixels (12%) off by up to 255 of 255 in a channel; rect "
                      "8,0,8,8 -> 8,0,8,7; size 8,8 -> 8,7\n"));
  BOOST_TEST(nlohmann::json::parse(compare({"--json"}).out)["changes"][0] ==
             nlohmann::json::parse(R"(
      {"subject": "sprite", "change": "changed", "atlas": "a", "name": "left", "index": 0,
       "fields": {"origin": {"old": [0, 0], "new": [0.1, -2]}}})"));
}

BOOST_AUTO_TEST_CASE(things_of_every_kind_are_added_and_removed) {
  write_sheet("art/b", noise(4, 4, 7), "new:0,0,4,4\n");
  write("art/g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");
  write("art/f.ttf", font_file("one"));
  BOOST_TEST(compare().out ==
             "added   atlas \"b\"\nadded   sprite \"b\" \"new\"\nadded   page \"b.png\"\nadded   "
             "font \"f\"\n"
             "1 atlas added, 1 sprite added, 1 page added, 1 font added.\n");
  BOOST_TEST(contains(run({"diff", "new", "old"}).out,
                      "1 atlas removed, 1 sprite removed, 1 page removed, 1 font removed."));

  fs::rename("new", "old");
  write("art/f.ttf", font_file("two"));
  BOOST_TEST(contains(compare({"--ignore-layout"}).out, "changed font \"f\": content "));
}

BOOST_AUTO_TEST_CASE(a_rename_needs_exactly_one_candidate) {
  write("art/a.atlas", "1\n1\nwest:0,0,8,8,1,0\nright:8,0,8,8\n");
  BOOST_TEST(
      compare().out ==
      "renamed sprite \"a\" \"west\": was \"a\" \"left\"; origin 0,0 -> 1,0\n1 sprite renamed.\n");
  write("art/a.atlas", "1\n1\nwest:0,0,8,8\nport:0,0,8,8\nright:8,0,8,8\n");
  BOOST_TEST(contains(compare().out, "2 sprites added, 1 sprite removed."));
}

BOOST_AUTO_TEST_CASE(sprites_that_only_moved_are_summed_up_apart) {
  Picture swapped =
      sheet().paste(sheet().crop(0, 0, 8, 8), 8, 0).paste(sheet().crop(8, 0, 8, 8), 0, 0);
  write_sheet("art/a", swapped, "left:8,0,8,8\nright:0,0,8,8\n");
  const Outcome moved = compare();
  BOOST_TEST(moved.code == 1);
  BOOST_TEST(moved.out == "2 sprites only moved, with no change to what is drawn.\n");
  BOOST_TEST(nlohmann::json::parse(compare({"--json"}).out)["moved"].size() == 2U);
  BOOST_TEST(compare({"--ignore-layout"}).code == 0);

  write("art/a.png", swapped.fill(9, 4, 2, 1, 0));
  BOOST_TEST(contains(compare().out,
                      "\"left\": 2 pixels (3%) off by up to 255 of 255 in a channel; rect 0,0,8,8 "
                      "-> 8,0,8,8\n1 sprite "
                      "changed.\n1 sprite only moved"));
}

BOOST_AUTO_TEST_CASE(a_moved_sprite_hides_no_change_to_the_art_around_it) {
  write_sheet("art/a", Picture(3, 1).fill(0, 0, 1, 1, red).fill(1, 0, 1, 1, blue), "s:0,0,1,1\n");
  bake_to("old", {"art"});
  write_sheet("art/a", Picture(3, 1).fill(1, 0, 1, 1, blue).fill(2, 0, 1, 1, red), "s:2,0,1,1\n");
  BOOST_TEST(!contains(compare().out, "outside"));
  write_sheet("art/a", Picture(3, 1).fill(0, 0, 1, 1, green).fill(1, 0, 1, 1, red), "s:1,0,1,1\n");
  BOOST_TEST(contains(compare().out, "2 pixels outside every sprite"));
}

BOOST_AUTO_TEST_CASE(sprites_without_pixels_are_never_taken_for_a_rename) {
  write("art/a.atlas", "1\n1\nexit:0,0,0,0\n");
  bake_to("old", {"art"});
  write("art/a.atlas", "1\n1\nspawn:3,3,0,0\n");
  BOOST_TEST(contains(compare().out, "1 sprite added, 1 sprite removed."));
}

BOOST_AUTO_TEST_CASE(ignoring_layout_compares_what_is_drawn) {
  const Outcome packed = compare({"--ignore-layout"}, {"--repack", "--bleed", "--extrude", "1"});
  BOOST_TEST(packed.code == 0);
  BOOST_TEST(contains(packed.out, "Placement and the pixels outside sprites were left out."));

  write("art/a.png", sheet().fill(0, 0, 1, 1, rgba(5, 5, 5, 0)).fill(0, 11, 1, 1, red));
  BOOST_TEST(compare({"--ignore-layout"}).code == 0);
  BOOST_TEST(contains(compare().out, "\"left\": hidden colour in 1 transparent pixel\n"));

  write("art/a.png", sheet().fill(3, 0, 1, 1, red));
  BOOST_TEST(
      contains(compare({"--ignore-layout"}, {"--repack"}).out,
               "\"left\": 1 pixel (1%) off by up to 255 of 255 in a channel\n1 sprite changed."));
}

BOOST_AUTO_TEST_CASE(the_alpha_mode_and_missing_pixels_count) {
  BOOST_TEST(contains(compare({"--ignore-layout"}, {"--premultiply"}).out,
                      "alpha \"straight\" -> \"premultiplied\""));
  BOOST_TEST(contains(compare({"--ignore-layout"}, {"--no-pixels"}).out,
                      "pixels \"baked\" -> \"left out\""));
  fs::rename("new", "old");
  write("art/a.atlas", "1\n1\nleft:1,0,8,8\nright:8,0,8,8\n");
  BOOST_TEST(contains(compare({"--ignore-layout", "--html", "r.html"}, {"--no-pixels"}).out,
                      "changed sprite \"a\" \"left\": rect"));
}

BOOST_AUTO_TEST_CASE(a_missing_or_damaged_file_is_an_error_even_if_both_are_alike) {
  BOOST_TEST(run({"diff", "old", "gone"}).code == 2);
  std::string bytes = read("old");
  bytes.back() ^= 1;
  write("bad", bytes);
  const Outcome outcome = run({"diff", "bad", "bad"});
  BOOST_TEST(outcome.code == 2);
  BOOST_TEST(contains(outcome.err, "bad: error: in 'a.png': the file is damaged"));
}

BOOST_AUTO_TEST_CASE(names_stay_text_in_every_output) {
  const std::string name = "</script><script>a|b`c\x1b[31m\"\\";
  write("art/a.atlas", "1\n1\n" + two_sprites + name + ":0,0,2,2\n");
  BOOST_TEST(contains(compare().out, R"("</script><script>a|b`c\x1b[31m\"\\")"));
  BOOST_TEST(nlohmann::json::parse(compare({"--json"}).out)["changes"][0]["name"] == name);
  BOOST_TEST(
      contains(compare({"--markdown", "--html", "r.html"}).out,
               "| added | sprite <code>\"a\" \"&#60;/script&#62;&#60;script&#62;a&#124;b&#96;c"));
  BOOST_TEST(!contains(read("r.html"), "<script>a"));
}

BOOST_AUTO_TEST_CASE(markdown_stays_short_however_much_changed) {
  std::string entries = "1\n1\n";
  for (int i = 0; i < 3000; ++i) {
    entries += fmt::format("{}{}:0,0,1,1\n", i, std::string(1000, '|'));
  }
  write("art/a.atlas", entries);
  const std::string markdown = compare({"--markdown"}).out;
  BOOST_TEST(markdown.size() < 65536U);
  BOOST_TEST(contains(markdown, "3000 sprites added, 2 sprites removed."));
  BOOST_TEST(contains(markdown, " more, which"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace diff_test
