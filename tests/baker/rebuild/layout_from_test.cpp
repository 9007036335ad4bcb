#include <fmt/format.h>

#include <boost/test/data/test_case.hpp>
#include <map>

#include "support/project.hpp"
#include "text/fonts.hpp"

namespace layout_from_test {

using namespace support;

/// Each sprite's page and rect, by name.
using Places = std::map<std::string, std::string>;

Places places_in(const fs::path& path) {
  const atlasbin::File file = open(path);
  Places places;
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    const auto [x, y, width, height] = sprite.rect;
    places[std::string(sprite.name)] =
        fmt::format("{} {},{} {}x{}", file.pages()[sprite.page].name, x, y, width, height);
  }
  return places;
}

/// Opaque, with a transparent border on random sides.
Picture random_sprite(Random& random, int most = 24) {
  const Picture core = noise(random.from(2, most), random.from(2, most), random.word());
  const auto border = [&] { return 2 * random.from(0, 1); };
  const int left = border();
  const int top = border();
  const int right = border();
  return Picture(left + core.width + right, top + core.height + border()).paste(core, left, top);
}

/// Around each rect, a bilinear filter must find what clamping to the full frame would give.
void check_gutters(const atlasbin::File& file) {
  std::vector<Picture> pages;
  for (const atlasbin::Page& page : file.pages()) pages.push_back(page_of(file, page.id).drawn());
  for (const atlasbin::Sprite& sprite : file.sprites()) {
    const Picture frame = picture_of(file, sprite).drawn();
    const Picture& page = pages[sprite.page];
    const auto clamped = [](const Picture& picture, int x, int y) {
      return picture.at(std::clamp(x, 0, picture.width - 1), std::clamp(y, 0, picture.height - 1));
    };
    int wrong = 0;
    for (int y = -1; y <= sprite.rect.height; ++y) {
      for (int x = -1; x <= sprite.rect.width; ++x) {
        wrong += clamped(page, sprite.rect.x + x, sprite.rect.y + y) !=
                 clamped(frame, sprite.trim.left + x, sprite.trim.top + y);
      }
    }
    BOOST_TEST(wrong == 0, "around " << sprite.name);
  }
}

/// The least distance between the visible pixels of two sprites.
int least_gap(const atlasbin::File& file) {
  const auto core = [](const atlasbin::Sprite& sprite) {
    const auto [x, y, width, height] = sprite.rect;
    const auto [left, top, full_width, full_height] = sprite.trim;
    return std::array{x + (left > 0), y + (top > 0), x + width - (left + width < full_width),
                      y + height - (top + height < full_height)};
  };
  int least = INT32_MAX;
  for (const atlasbin::Sprite& one : file.sprites()) {
    for (const atlasbin::Sprite& other : file.sprites()) {
      if (one.page != other.page || one.rect == other.rect) continue;
      const auto a = core(one);
      const auto b = core(other);
      least = std::min(least, std::max({b[0] - a[2], a[0] - b[2], b[1] - a[3], a[1] - b[3]}));
    }
  }
  return least;
}

double area_of(const atlasbin::File& file) {
  double area = 0;
  for (const atlasbin::Page& page : file.pages()) area += page.width * page.height;
  return area;
}

struct Released : Project {
  static std::string image(int number) { return fmt::format("art/s{}x.png", number); }

  void release(int sprites) {
    for (int i = 0; i < sprites; ++i) write(image(i), random_sprite(random));
    bake_to("old", options);
  }

  /// Bakes "new" from "old", checks that it draws as a fresh bake does, and returns the summary.
  std::string patch() const {
    Words words{"bake", "-o", "new", "--layout-from", "old"};
    words.insert(words.end(), options.begin(), options.end());
    const Outcome outcome = run(words);
    BOOST_TEST_REQUIRE(outcome.code == 0, outcome.err);
    bake_to("fresh", options);
    const Outcome compared = run({"diff", "fresh", "new", "--ignore-layout"});
    BOOST_TEST(compared.code == 0, compared.out);
    return outcome.out;
  }

  static Words moved() {
    const Places before = places_in("old");
    Words names;
    for (const auto& [name, place] : places_in("new")) {
      if (before.contains(name) && before.at(name) != place) names.push_back(name);
    }
    return names;
  }

  Random random{7};
  Words options{"art", "--max-size", "128"};
};

BOOST_FIXTURE_TEST_SUITE(layout_from, Released)

const std::vector<Words> settings{{},
                                  {"--padding", "5", "--extrude", "1"},
                                  {"--pot"},
                                  {"--mips", "2"},
                                  {"--format", "bc3", "--compress", "fast"}};

BOOST_DATA_TEST_CASE(unchanged_art_gives_the_same_file, boost::unit_test::data::xrange(5U), which) {
  options.insert(options.end(), settings[which].begin(), settings[which].end());
  release(80);
  BOOST_TEST(contains(patch(), "Kept 80 sprites in place from old\n"));
  BOOST_CHECK(read("new") == read("old"));
}

BOOST_DATA_TEST_CASE(edits_keep_every_promise, boost::unit_test::data::xrange(5U), which) {
  options.insert(options.end(), settings[which].begin(), settings[which].end());
  release(40);
  for (int edit = 0; edit < (which == 0 ? 50 : 12); ++edit) {
    BOOST_TEST_INFO_SCOPE("edit " << edit);
    const int number = random.from(0, 55);
    if (random.from(0, 2) == 0) {
      fs::remove(image(number));
    } else {
      write(image(number), random_sprite(random));
    }
    const std::string summary = patch();
    for (const std::string& name : moved()) BOOST_TEST(name == fmt::format("s{}x", number));
    const atlasbin::File file = open("new");
    BOOST_TEST(least_gap(file) >= (which == 1 ? 5 : 2));
    if (file.pages()[0].format == atlasbin::PageFormat::rgba8) check_gutters(file);
    const bool is_wasteful = area_of(open("fresh")) < 0.9 * area_of(file);
    BOOST_TEST(static_cast<bool>(contains(summary, "start afresh")) == is_wasteful);
    fs::rename("new", "old");
  }
}

BOOST_AUTO_TEST_CASE(a_newcomer_takes_a_gap_or_a_new_page) {
  for (uint32_t i = 0; i < 9; ++i) write(image(static_cast<int>(i)), noise(40, 40, i + 1));
  bake_to("old", options);
  fs::remove(image(4));
  write("art/a.png", noise(40, 40, 20));
  write("art/b.png", noise(50, 50, 21));
  patch();
  BOOST_TEST(moved().empty());
  BOOST_TEST(places_in("new")["a"] == places_in("old")["s4x"]);
  BOOST_TEST(places_in("new")["b"] == "packed-001.png 0,0 50x50");
}

BOOST_AUTO_TEST_CASE(pages_keep_their_names_when_others_go) {
  for (uint32_t i = 0; i < 3; ++i) write(image(static_cast<int>(i)), noise(100, 100, i + 1));
  const atlasbin::File old = bake(options);
  fs::copy_file("out.atlasbin", "old");
  for (const atlasbin::Sprite& sprite : old.sprites()) {
    if (sprite.page == 0) fs::remove(fmt::format("art/{}.png", sprite.name));
  }
  patch();
  BOOST_TEST(page_names(open("new")) == Words({"packed-001.png", "packed-002.png"}));
  BOOST_TEST(moved().empty());
}

BOOST_AUTO_TEST_CASE(of_two_equal_sprites_the_repainted_one_moves) {
  for (const int repainted : {0, 1}) {
    for (const int i : {0, 1}) write(image(i), noise(9, 9));
    bake_to("old", options);
    write(image(repainted), noise(9, 9, 2));
    BOOST_TEST(contains(patch(), "Kept 1 sprite in place from old; moved 1 for lack of room"));
    BOOST_TEST(moved() == Words{fmt::format("s{}x", repainted)});
  }
}

BOOST_AUTO_TEST_CASE(other_settings_keep_what_they_can) {
  release(30);
  write("art/atlasbin.ini", "[s1x.png]\nmips = 1\n[s2x.png]\ngroup = boss\n");
  BOOST_TEST(contains(patch(), "Kept 28 sprites in place from old; moved 2 from pages of another"));
  BOOST_TEST(moved() == Words({"s1x", "s2x"}));

  fs::remove("art/atlasbin.ini");
  options = {"art", "--padding", "6"};
  BOOST_TEST(contains(patch(), "for lack of room"));
  BOOST_TEST(moved().size() < 30U);
  BOOST_TEST(least_gap(open("new")) >= 6);

  options = {"art", "--max-size", "32"};
  BOOST_TEST(contains(patch(), "Kept 0 sprites"));
  BOOST_CHECK(read("new") == read("fresh"));
}

BOOST_AUTO_TEST_CASE(a_kept_sheet_may_take_a_packed_page_s_name) {
  release(3);
  write_sheet("art/packed-000", noise(4, 4), "whole:0,0,4,4\n");
  patch();
  BOOST_TEST(page_names(open("new")) == Words({"packed-000.png", "packed-001.png"}));
}

BOOST_AUTO_TEST_CASE(glyphs_keep_their_places_when_a_translation_adds_some) {
  write("art/Sans.ttf", read(dejavu_sans));
  write("art/atlasbin.ini", "[Sans.ttf]\nglyphs = 12\ncharacters = words.txt\n");
  write("art/words.txt", "Я");
  options = {"art", "--cache", "cache"};
  release(3);
  write("art/words.txt", "ЖЩЯ");
  patch();
  const atlasbin::File before = open("old");
  const atlasbin::File after = open("new");
  const atlasbin::Face face = *after.find_face("Sans");
  BOOST_TEST(after.find_glyph(face, U'Ж')->rect.width > 0);
  for (const atlasbin::Glyph& was : before.glyphs(*before.find_face("Sans"))) {
    BOOST_CHECK(after.find_glyph(face, was.code)->rect == was.rect);
  }
}

BOOST_AUTO_TEST_CASE(files_of_earlier_formats_serve) {
  const std::string fixtures = SOURCE_FOLDER "/tests/fixtures/";
  write_sheet("art/smooth", noise(40, 8), "герой:0,0,40,8\n");
  options = {"art", "--repack"};
  write("old", read(fixtures + "packed.atlasbin"));
  patch();
  BOOST_TEST(places_in("new")["герой"] == "packed-000.png 0,18 40x8");
  write("old", read(fixtures + "tables.atlasbin"));
  BOOST_TEST(open("old").format_version() == 2U);
  BOOST_TEST(contains(patch(), "Kept 0 sprites"));
}

BOOST_AUTO_TEST_CASE(a_missing_or_damaged_file_is_an_error) {
  release(3);
  BOOST_TEST(contains(errors_of({"art", "--layout-from", "gone"}), "gone: error"));
  BOOST_TEST(contains(run({"bake", "art", "-o", "old", "--layout-from", "old"}).err,
                      "the output is also the input"));
  std::string bytes = read("old");
  bytes.back() ^= 1;
  write("old", bytes);
  BOOST_TEST(contains(errors_of({"art", "--layout-from", "old"}), "old: error"));
}

BOOST_AUTO_TEST_CASE(the_stamp_follows_the_old_file) {
  release(3);
  const Words words{"bake", "art", "-o", "new", "--layout-from", "old", "--stamp", "stamp"};
  BOOST_TEST(contains(run(words).out, "Baked"));
  BOOST_TEST(run(words).out == "");
  bake_to("old", {"art", "--padding", "9"});
  BOOST_TEST(contains(run(words).out, "Baked"));
  BOOST_CHECK(places_in("new") == places_in("old"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace layout_from_test
