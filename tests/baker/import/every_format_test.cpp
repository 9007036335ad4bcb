// The same sprites, written in each packer's format by code that shares nothing with the importers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "baker/import/edits.hpp"

namespace every_format_test {

using namespace support;

struct Art {
  std::string name;
  Picture kept;
  int left = 0, top = 0, full_width = 0, full_height = 0;
  double anchor_x = 0, anchor_y = 0;
  int turns = 0;     ///< Quarters, clockwise.
  int x = 0, y = 0;  ///< On the sheet.

  int bottom() const { return full_height - kept.height - top; }
  /// From the full frame's centre to that of what is kept, with y up.
  double across() const { return left + kept.width / 2.0 - full_width / 2.0; }
  double up() const { return bottom() + kept.height / 2.0 - full_height / 2.0; }
};

std::vector<Art> random_sprites(Random& random) {
  std::vector<Art> sprites(static_cast<size_t>(random.from(1, 12)));
  int number = 0;
  for (Art& art : sprites) {
    art.name = fmt::format("folder/é {}.png", number);
    const int width = random.from(1, 12);
    const int height = random.from(1, 12);
    art.kept = noise(width, height, random.word());
    const int most = random.from(0, 2) * 3;
    art.left = random.from(0, most);
    art.top = random.from(0, most);
    art.full_width = art.left + width + random.from(0, most);
    art.full_height = art.top + height + random.from(0, most);
    art.anchor_x = random.from(-2, 10) / 8.0;
    art.anchor_y = random.from(-2, 10) / 8.0;
    art.turns = random.from(0, 3);
    art.x = number % 4 * 14 + random.from(0, 2);
    art.y = number / 4 * 14 + random.from(0, 2);
    ++number;
  }
  return sprites;
}

std::string json_fields(const Art& a, const char* pivot) {
  return fmt::format(
      R"("frame":{{"x":{0},"y":{1},"w":{2},"h":{3}}},"rotated":{4},"trimmed":true,
      "spriteSourceSize":{{"x":{5},"y":{6},"w":{2},"h":{3}}},"sourceSize":{{"w":{7},"h":{8}}},
      "{9}":{{"x":{10},"y":{11}}})",
      a.x, a.y, a.kept.width, a.kept.height, a.turns == 1, a.left, a.top, a.full_width,
      a.full_height, pivot, a.anchor_x, a.anchor_y);
}

std::string json_member(const Art& a) {
  return fmt::format(R"("{}":{{{}}})", a.name, json_fields(a, "anchor"));
}

std::string json_element(const Art& a) {
  return fmt::format(R"({{"filename":"{}",{}}})", a.name, json_fields(a, "pivot"));
}

std::string libgdx_region(const Art& a) {
  return fmt::format(
      "{}\n  rotate: {}\n  xy: {}, {}\n  size: {}, {}\n  orig: {}, {}\n  offset: {}, {}\n"
      "  index: -1",
      a.name, a.turns == 3, a.x, a.y, a.kept.width, a.kept.height, a.full_width, a.full_height,
      a.left, a.bottom());
}

std::string spine_region(const Art& a) {
  return fmt::format("{}\nbounds:{},{},{},{}\noffsets:{},{},{},{}\nrotate:{}", a.name, a.x, a.y,
                     a.kept.width, a.kept.height, a.left, a.bottom(), a.full_width, a.full_height,
                     (4 - a.turns) % 4 * 90);
}

std::string starling_entry(const Art& a) {
  const Picture stored = a.kept.turned(a.turns);
  return fmt::format(
      "<SubTexture name='{}' x='{}' y='{}' width='{}' height='{}' {} frameX='{}' frameY='{}' "
      "frameWidth='{}' frameHeight='{}' pivotX='{}' pivotY='{}'/>",
      a.name, a.x, a.y, stored.width, stored.height, a.turns == 1 ? "rotated='true'" : "", -a.left,
      -a.top, a.full_width, a.full_height, a.anchor_x * a.full_width, a.anchor_y * a.full_height);
}

template <int format>
std::string cocos_frame(const Art& a) {
  const auto real = [](const char* key, double value) {
    return fmt::format("<key>{}</key><real>{}</real>", key, value);
  };
  const auto pair = [](const char* key, double x, double y) {
    return fmt::format("<key>{}</key><string>{{{},{}}}</string>", key, x, y);
  };
  const std::string rect = fmt::format("<string>{{{{{},{}}},{{{},{}}}}}</string>", a.x, a.y,
                                       a.kept.width, a.kept.height);
  const std::string rotated = a.turns == 1 ? "<true/>" : "<false/>";
  std::string members;
  if (format == 0) {
    members = real("x", a.x) + real("y", a.y) + real("width", a.kept.width) +
              real("height", a.kept.height) + real("offsetX", a.across()) +
              real("offsetY", a.up()) + real("originalWidth", -a.full_width) +
              real("originalHeight", a.full_height);
  } else if (format < 3) {
    members = "<key>frame</key>" + rect + pair("offset", a.across(), a.up()) +
              pair("sourceSize", a.full_width, a.full_height) +
              (format == 2 ? "<key>rotated</key>" + rotated : "");
  } else {
    members = "<key>textureRect</key>" + rect + "<key>textureRotated</key>" + rotated +
              pair("spriteSize", a.kept.width, a.kept.height) +
              pair("spriteOffset", a.across(), a.up()) +
              pair("spriteSourceSize", a.full_width, a.full_height) +
              pair("anchor", a.anchor_x, 1 - a.anchor_y);
  }
  return fmt::format("<key>{}</key><dict>{}</dict>", a.name, members);
}

struct Format {
  std::string file, start;
  std::string (*entry)(const Art&);
  std::string separator, end;
  std::array<int, 4> turns;  ///< What it stores in place of each number of turns.
  bool has_pivots;
};

template <int format>
Format cocos() {
  const int turn = format >= 2 ? 1 : 0;
  return {fmt::format("cocos{}.plist", format),
          "<plist><dict><key>frames</key><dict>",
          cocos_frame<format>,
          "\n",
          fmt::format("</dict><key>metadata</key><dict><key>format</key><integer>{}</integer>"
                      "<key>textureFileName</key><string>a.png</string></dict></dict></plist>",
                      format),
          {0, turn, 0, turn},
          format == 3};
}

std::vector<Format> formats() {
  const std::string json = R"({"meta":{"image":"a.png"},"frames":)";
  const std::string phaser = R"({"textures":[{"image":"a.png","frames":[)";
  const std::string starling = "<TextureAtlas imagePath='a.png'>";
  return {{"hash.json", json + '{', json_member, ",", "}}", {0, 1, 0, 1}, true},
          {"array.json", json + '[', json_element, ",", "]}", {0, 1, 0, 1}, true},
          {"phaser.json", phaser, json_element, ",", "]}]}", {0, 1, 0, 1}, true},
          {"libgdx.pack", "\na.png\nrepeat: none\n", libgdx_region, "\n", "", {0, 3, 0, 3}, false},
          {"spine.atlas", "a.png\nsize:56,42\n", spine_region, "\n", "\n", {0, 1, 2, 3}, false},
          {"starling.xml", starling, starling_entry, "\n", "</TextureAtlas>", {0, 1, 0, 1}, true},
          cocos<0>(),
          cocos<1>(),
          cocos<2>(),
          cocos<3>()};
}

void write_in(const Format& format, std::vector<Art> sprites) {
  Picture sheet(56, 42, magenta);
  Words entries;
  for (Art& art : sprites) {
    art.turns = format.turns.at(static_cast<size_t>(art.turns));
    sheet.paste(art.kept.turned(art.turns), art.x, art.y);
    entries.push_back(format.entry(art));
  }
  Project::write("a.png", sheet);
  Project::write(format.file, fmt::format("{}{}{}", format.start,
                                          fmt::join(entries, format.separator), format.end));
}

void check_drawing(const atlasbin::File& file, const Art& art, bool has_pivot) {
  BOOST_TEST(picture_of(file, art.name).drawn() ==
             Picture(art.full_width, art.full_height).paste(art.kept, art.left, art.top));
  const atlasbin::Sprite sprite = *file.find(art.name);
  BOOST_CHECK((sprite.size == atlasbin::Size{art.full_width, art.full_height}));
  BOOST_TEST(sprite.origin.x == (has_pivot ? art.anchor_x * art.full_width : 0));
  BOOST_TEST(sprite.origin.y == (has_pivot ? art.anchor_y * art.full_height : 0));
}

BOOST_FIXTURE_TEST_SUITE(every_format, Project)

BOOST_AUTO_TEST_CASE(one_set_of_sprites_bakes_to_one_drawing) {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const std::vector<Art> sprites = random_sprites(random);
    for (const Format& format : formats()) {
      BOOST_TEST_CONTEXT(format.file << ", seed " << seed) {
        write_in(format, sprites);
        const auto file = seed % 2 == 0 ? bake({format.file}) : bake({format.file, "--repack"});
        BOOST_TEST(file.sprites().size() == sprites.size());
        for (const Art& art : sprites) check_drawing(file, art, format.has_pivots);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(other_programs_files_are_passed_over) {
  write("a.png", noise(4, 4));
  const std::vector<std::pair<std::string, std::string>> files{
      {"package.json", R"({"name":"game","keywords":["frames","frame","w"],)"},
      {"skeleton.json", R"({"skeleton":{"spine":"4.1"},"animations":{"walk":{"bones":{}}}})"},
      {"lottie.json", R"({"v":"5.7","fr":30,"w":512,"h":512,"layers":[],"meta":{"g":"x"}})"},
      {"anims.json", R"({"w":1,"anims":[{"key":"walk","frames":[{"key":"a","frame":"b"}]}]})"},
      {"replay.json", R"({"frames":[{"frame":1,"w":2}],"meta":{"image":"a.png"}})"},
      {"model.json", R"({"textures":[{"image":0}],"meta":{},"clips":{"frames":[]}})"},
      {"Info.plist", "<plist><dict><key>CFBundleName</key><string>frames</string></dict></plist>"},
      {"list.plist", "<plist><array><string>frames</string></array></plist>"},
      {"clips.plist", "<plist><dict><key>frames</key><array/></dict></plist>"},
      {"fire.plist",
       "<plist><dict><key>textureFileName</key><string>a.png</string></dict></plist>"},
      {"old.plist", "{ frames = (); }"},
      {"map.xml",
       "<map><tileset tilewidth='4' tileheight='4'><image source='a.png'/></tileset></map>"},
      {"App.tsx",
       "const style = {\n  size: 3,\n};\nexport default () => <tileset tilewidth='4'/>;"},
      {"objects.pack", "PACK\x02\xFF\xFE\n"}};
  for (const auto& [name, text] : files) write(name, text);
  BOOST_TEST(atlas_names(bake({"."})) == Words{"root"});
  for (const auto& [name, text] : files) {
    BOOST_TEST(contains(errors_of({name}), name + ":1: error"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace every_format_test
