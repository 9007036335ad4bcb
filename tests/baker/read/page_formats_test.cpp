// Every command that reads a file, on pages with other formats than RGBA8 and with mips.
#include <nlohmann/json.hpp>

#include "baker/diff/two_bakes.hpp"
#include "image/decode.hpp"
#include "support/one_page.hpp"
#include "tools/forge.hpp"

namespace page_formats_test {

using namespace support;
using atlasbin::PageFormat;

constexpr uint32_t white = rgba(255, 255, 255);
constexpr uint32_t black = rgba(0, 0, 0);

/// Every format holds these exactly, since each of their texel blocks is black or white.
std::vector<Picture> three_levels() {
  return {Picture(48, 24, white).fill(24, 0, 24, 24, black), Picture(24, 12, black),
          Picture(12, 6, white)};
}

Picture picture_in(const fs::path& path) {
  const baker::Image image = baker::read_image(path).image;
  Picture picture(image.width(), image.height());
  std::ranges::copy(image.pixels(), picture.pixels.begin());
  return picture;
}

std::string report(Words options = {}) {
  options.insert(options.begin(), {"diff", "old", "page.atlasbin"});
  return without_cost(Project::run(options).out);
}

BOOST_FIXTURE_TEST_SUITE(page_formats, Project)

BOOST_AUTO_TEST_CASE(unpack_writes_every_level_of_every_format) {
  const std::vector<Picture> levels = three_levels();
  for (const auto& [format, bytes] : {std::pair(PageFormat::rgba8, (1152 + 288 + 72) * 4),
                                      {PageFormat::bc1, (72 + 18 + 6) * 8},
                                      {PageFormat::bc3, (72 + 18 + 6) * 16},
                                      {PageFormat::bc7, (72 + 18 + 6) * 16},
                                      {PageFormat::astc4x4, (72 + 18 + 6) * 16},
                                      {PageFormat::astc6x6, (32 + 8 + 2) * 16},
                                      {PageFormat::astc8x8, (18 + 6 + 2) * 16}}) {
    const std::string name(atlasbin::layout_of(format).name);
    BOOST_TEST_INFO_SCOPE(name);
    one_page_file(format, levels);
    BOOST_TEST(run({"verify", "page.atlasbin"}).code == 0);
    BOOST_TEST(contains(run({"inspect", "page.atlasbin"}).out, " format=" + name + " levels=3 "));
    BOOST_TEST_REQUIRE(run({"unpack", "page.atlasbin", "-o", "out"}).err == "");
    auto page = nlohmann::json::parse(read("out/atlas.json"))["pages"][0];
    BOOST_TEST(page["format"] == name);
    BOOST_TEST(page["levels"] == 3);
    BOOST_TEST(page["bytes"] == bytes);
    BOOST_TEST(picture_in("out/" + page["file"].get<std::string>()) == levels[0]);
    BOOST_TEST_REQUIRE(page["mips"].size() == 2U);
    BOOST_TEST(picture_in("out/" + page["mips"][0].get<std::string>()) == levels[1]);
    BOOST_TEST(picture_in("out/" + page["mips"][1].get<std::string>()) == levels[2]);
  }
}

BOOST_AUTO_TEST_CASE(an_original_page_is_unpacked_as_its_own_file_and_compared_by_its_pixels) {
  write("old", one_page_file(PageFormat::rgba8, {noise(9, 7)}));
  one_page_file(PageFormat::original, {noise(9, 7)});
  BOOST_TEST(contains(report(), ": format \"rgba8\" -> \"original\"\n1 page changed."));
  BOOST_TEST_REQUIRE(run({"unpack", "page.atlasbin", "-o", "out"}).err == "");
  auto page = nlohmann::json::parse(read("out/atlas.json"))["pages"][0];
  BOOST_TEST(page["bytes"] == 9 * 7 * 4);
  BOOST_TEST(!page.contains("mips"));
  BOOST_CHECK(read("out/" + page["file"].get<std::string>()) == png_file(noise(9, 7)));

  one_page_file(PageFormat::original, {noise(9, 7).fill(0, 0, 2, 1, 0)});
  BOOST_TEST(contains(report(), "2 pixels outside every sprite"));
}

BOOST_AUTO_TEST_CASE(an_original_page_that_is_not_its_image_is_an_error) {
  const std::string good = one_page_file(PageFormat::original, {noise(9, 7)});
  std::string narrower = good;
  overwrite(index_of(narrower).pages()->Data(), 8, uint16_t{8});
  std::string garbled = good;
  garbled.replace(header_of(garbled).index_size, 4, "junk");
  for (std::string* bytes : {&narrower, &garbled}) {
    reseal(*bytes);
    write("bad", *bytes);
    for (const char* command : {"verify", "inspect"}) {
      BOOST_TEST(contains(run({command, "bad"}).err, "bad: error: in '"));
    }
  }
}

BOOST_AUTO_TEST_CASE(diff_reports_format_and_levels_but_not_compression) {
  write("old", one_page_file(PageFormat::bc7, three_levels()));
  one_page_file(PageFormat::bc7, three_levels(), baker::Compression::none);
  BOOST_TEST(report() == "No differences.\n");
  one_page_file(PageFormat::astc6x6, {three_levels()[0]});
  BOOST_TEST(contains(report(), ": format \"bc7\" -> \"astc6x6\"; levels 3 -> 1\n1 page changed."));
}

BOOST_AUTO_TEST_CASE(changed_mips_count_where_the_full_level_is_the_same) {
  for (const PageFormat format : {PageFormat::rgba8, PageFormat::bc3}) {
    std::vector<Picture> levels = three_levels();
    write("old", one_page_file(format, levels));
    levels[2].fill(8, 4, 4, 2, black);
    one_page_file(format, levels);
    BOOST_TEST(contains(report({"--html", "r.html"}),
                        ": 8 pixels of its mips (2%) off by up to 255 of 255 in a channel\n"));
    BOOST_TEST(nlohmann::json::parse(report({"--json"}))["changes"][0]["pixels_in_mips"] == 8);
    BOOST_TEST(run({"inspect", "old"}).out != run({"inspect", "page.atlasbin"}).out);

    levels[0].fill(0, 0, 4, 4, black);
    one_page_file(format, levels);
    BOOST_TEST(contains(
        report(), ": 16 pixels outside every sprite (1%) off by up to 255 of 255 in a channel\n"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace page_formats_test
