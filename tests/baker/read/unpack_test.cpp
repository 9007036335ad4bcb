#include <fmt/format.h>
#include <stb_image.h>

#include <nlohmann/json.hpp>
#include <set>

#include "model/text.hpp"
#include "support/project.hpp"

namespace unpack_test {

using namespace support;

Picture read_png(const fs::path& path) {
  int width = 0;
  int height = 0;
  stbi_uc* bytes = stbi_load(path.c_str(), &width, &height, nullptr, 4);
  BOOST_TEST_REQUIRE((bytes != nullptr), path);
  Picture picture(width, height);
  std::memcpy(picture.pixels.data(), bytes, picture.pixels.size() * 4);
  stbi_image_free(bytes);
  return picture;
}

BOOST_FIXTURE_TEST_SUITE(unpack, Project)

BOOST_AUTO_TEST_CASE(awkward_names_all_get_their_own_file_inside_the_folder) {
  const Words images{"../up.png",     "_up.png", "a.png",   "A.png",   "a",
                     "a.png.d/b.bmp", "con.png", "x:y.png", "x_y.png", "x_y~2.png"};
  Words entries;
  for (uint32_t i = 0; i < images.size(); ++i) {
    write("art/" + images[i], noise(8, 8, i).fill(0, 0, 2, 2, rgba(1, 2, 3, 0)));
    entries.push_back(entry(fmt::format("s{}", i), "0;0;8;8", "", images[i]));
  }
  write("art/s.xml", sprites_xml(entries));
  const Words fonts{"../../evil",
                    "/etc/evil",
                    "..",
                    "a\\..\\b",
                    "F",
                    "f",
                    std::string(1000, 'n') + "1",
                    std::string(1000, 'n') + "2"};
  std::string config = "<globalconfig>";
  for (size_t i = 0; i < fonts.size(); ++i) {
    write(fmt::format("art/{}.ttf", i), font_file(fonts[i]));
    config += fmt::format("<font name='{}' file='{}.ttf'/>", fonts[i], i);
  }
  write("art/g.xml", config + "</globalconfig>");
  const auto file = bake({"art"});
  BOOST_TEST_REQUIRE(run({"unpack", "out.atlasbin", "-o", "deep/down/out"}).err == "");

  const fs::path out = "deep/down/out";
  auto json = nlohmann::json::parse(read(out / "atlas.json"));
  std::set<std::string> files{"atlas.json"};
  for (const atlasbin::Page& page : file.pages()) {
    const std::string path = json["pages"][page.id]["file"];
    BOOST_TEST(read_png(out / path) == page_of(file, page.id));
    files.insert(baker::fold_case(path));
  }
  for (const auto& font : json["fonts"]) {
    const std::string path = font["file"];
    BOOST_TEST(read(out / path) == font_file(font["name"].get<std::string>()));
    files.insert(baker::fold_case(path));
  }
  BOOST_TEST(files.size() == 1 + images.size() + fonts.size());
  BOOST_TEST(std::stoul(must("find deep/down/out -type f | wc -l")) == files.size());
  BOOST_TEST(must("find . -name '*evil*' -not -path './deep/down/out/*'") == "");
}

BOOST_AUTO_TEST_CASE(a_link_cannot_lead_it_out_of_the_folder) {
  write_sheet("a", noise(2, 2), "");
  bake({"a.atlas"});
  fs::create_directories("out");
  fs::create_directories("elsewhere");
  fs::create_directory_symlink("../elsewhere", "out/pages");
  BOOST_TEST(run({"unpack", "out.atlasbin", "-o", "out"}).code == 2);
  BOOST_TEST(fs::is_empty("elsewhere"));
}

BOOST_AUTO_TEST_CASE(a_page_without_pixels_has_no_file) {
  write("a.atlas", "1\n1\n");
  bake({"a.atlas", "--no-pixels"});
  BOOST_TEST(run({"unpack", "out.atlasbin", "-o", "out/"}).code == 0);
  BOOST_TEST(nlohmann::json::parse(read("out/atlas.json"))["pages"][0].at("file").is_null());
}

BOOST_AUTO_TEST_CASE(a_file_name_reads_as_it_is_spelt) {
  write_sheet("art/a" + std::string{'\xE2', '\x80', '\xAE'} + "gnp", noise(2, 2), "");
  write_sheet("art/می\u200Cروم", noise(3, 3), "");
  bake({"art"});
  BOOST_TEST_REQUIRE(run({"unpack", "out.atlasbin", "-o", "out"}).err == "");
  BOOST_TEST(must("LC_ALL=C ls out/pages") == "a_gnp.png\nمی\u200Cروم.png\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace unpack_test
