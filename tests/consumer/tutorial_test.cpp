// Follows the tutorial, with every file and command taken from its page.
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <sstream>

#include "consumer/camera.hpp"
#include "consumer/consumer.hpp"
#include "gpu/screen.hpp"

namespace tutorial_test {

using namespace support;

constexpr uint32_t backdrop = rgba(51, 102, 153);
constexpr uint32_t white = rgba(255, 255, 255);

struct CodeBlock {
  std::string language, text;
};

/// Those under the heading that starts with this number.
std::vector<CodeBlock> blocks_of_step(int number) {
  std::istringstream page(Project::read(SOURCE_FOLDER "/runtime/tutorial/README.md"));
  std::vector<CodeBlock> blocks;
  bool in_step = false;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("## ")) in_step = line.starts_with(fmt::format("## {}.", number));
    if (!in_step || !line.starts_with("```")) continue;
    CodeBlock& block = blocks.emplace_back(CodeBlock{line.substr(3), ""});
    while (std::getline(page, line) && line != "```") block.text += line + '\n';
  }
  BOOST_TEST_REQUIRE(!blocks.empty());
  return blocks;
}

struct Reader : Consumer {
  Reader() {
    fs::create_directory_symlink("moved prefix", "prefix");
    fs::create_directory("game");
    fs::current_path("game");
  }

  /// The page's commands, as they are run here: with this install and CMake, with warnings as
  /// errors, and with the game filmed for six frames of the walk.
  std::string script(std::string commands) const {
    boost::replace_all(commands, "/usr/local", "../prefix");
    boost::replace_all(commands, "build/game", filmed("build/game", 6, 100));
    return fmt::format(
        "set -e; export PATH='{}':\"$PATH\" CMAKE_PREFIX_PATH='{}' CMAKE_BUILD_PARALLEL_LEVEL=2 "
        "CXXFLAGS='-Wall -Wextra -Wconversion -Werror'\n{}:",
        fs::path(CMAKE_PROGRAM).parent_path().string(), (folder() / "prefix").string(), commands);
  }

  /// Runs the step's commands, and appends its other blocks to their files. Returns what it
  /// printed.
  std::string follow(int step) const {
    const std::map<std::string, std::string> files{
        {"cmake", "CMakeLists.txt"}, {"cpp", "main.cpp"}, {"ini", "art/atlasbin.ini"}};
    std::string printed;
    for (const auto& [language, text] : blocks_of_step(step)) {
      if (language == "sh") {
        printed += must(script(text));
      } else {
        const std::string& path = files.at(language);
        write(path, (fs::exists(path) ? read(path) : "") + text);
      }
    }
    BOOST_TEST(!contains(printed, "warning"));
    return printed;
  }
};

/// The lower part of the window as it should be: the PNG on the backdrop, with its feet at 240,
/// 240.
Picture expected_hero(int frame) {
  const Picture png = read_picture(fmt::format("art/hero/walk_{}.png", frame + 1));
  Picture picture(480, 170, backdrop);
  for (int y = 0; y < png.height; ++y) {
    for (int x = 0; x < png.width; ++x) {
      const uint32_t alpha = channel(png.at(x, y), 3);
      const auto blend = [&](int c) {
        return (channel(png.at(x, y), c) * alpha + channel(backdrop, c) * (255 - alpha)) / 255;
      };
      picture.at(240 - png.width / 2 + x, 140 - png.height + y) =
          rgba(blend(0), blend(1), blend(2));
    }
  }
  return picture;
}

/// The pixels in which some channel is off by more than a quarter of its range.
int count_far_off(const Picture& a, const Picture& b) {
  int count = 0;
  for (size_t i = 0; i < a.pixels.size(); ++i) {
    count += largest_difference({1, 1, a.pixels[i]}, {1, 1, b.pixels.at(i)}) > 64 ? 1 : 0;
  }
  return count;
}

/// Returns the first frame.
Picture check_window() {
  Picture first;
  for (int number = 5; number >= 0; --number) {
    first = filmed_frame(number);
    BOOST_TEST(largest_difference(first.crop(0, 100, 480, 170), expected_hero(number)) <= 2,
               "frame " << number);
  }
  // The H has two stems and a bar, and the d ends the line. Nothing is drawn around it.
  BOOST_TEST(first.at(112, 42) == white);
  BOOST_TEST(first.at(122, 42) == backdrop);
  BOOST_TEST(first.at(122, 51) == white);
  BOOST_TEST(first.at(131, 42) == white);
  BOOST_TEST(first.at(369, 42) == white);
  BOOST_TEST(first.crop(0, 0, 480, 100).fill(105, 30, 275, 47, backdrop) ==
             Picture(480, 100, backdrop));
  return first;
}

BOOST_FIXTURE_TEST_SUITE(tutorial, Reader)

BOOST_AUTO_TEST_CASE(it_leads_from_pngs_to_a_window_a_phones_file_and_a_diff) {
  follow(1);
  follow(2);
  const Picture desktop = check_window();
  keep_for_a_look("tutorial", desktop);

  follow(3);
  const atlasbin::File phone = open("build/phone.atlasbin");
  for (const auto& page : phone.pages()) BOOST_CHECK(page.format == atlasbin::PageFormat::astc4x4);
  BOOST_TEST(phone.find("hero", "walk_1")->trim.full_width == 64);
  const Picture softer = filmed_frame(0);
  keep_for_a_look("tutorial-phone", softer);
  BOOST_TEST(softer != desktop);
  BOOST_TEST(count_far_off(softer, desktop) < count_far_off({480, 270, backdrop}, desktop) / 8);

  const Outcome without_astc = shell(
      "export MESA_EXTENSION_OVERRIDE='-GL_KHR_texture_compression_astc_ldr "
      "-GL_OES_texture_compression_astc'; " +
      filmed("build/game build/phone.atlasbin", 1));
  BOOST_TEST(without_astc.code == 1);
  BOOST_TEST(contains(without_astc.out, "this driver has no astc4x4 textures"));

  BOOST_TEST(contains(follow(4), "0 tests failed out of 1"));
  write("art/hero/walk_3.png", read_picture("art/hero/walk_3.png").fill(60, 60, 5, 4, green));
  const Outcome painted = shell(script(blocks_of_step(4).back().text));
  BOOST_TEST(painted.code != 0);
  BOOST_TEST(contains(painted.out, R"(changed sprite "hero" "walk_3": 20 pixels)"));
  BOOST_TEST(contains(read("build/art.html"), "walk_3"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace tutorial_test
