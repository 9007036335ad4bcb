#include <nlohmann/json.hpp>

#include "format.hpp"
#include "text/fonts.hpp"

namespace face_reports_test {

using namespace support;

const std::string kerned = "kerning first=65 second=86 amount=-1.4\n";

struct OldMono : Project {
  OldMono() {
    write_mono(U"AV ", kerned);
    bake_to("old", {"art"});
  }

  static Outcome compare(Words options = {}, Words bake_options = {"art"}) {
    bake_to("new", std::move(bake_options));
    options.insert(options.begin(), {"diff", "old", "new"});
    return run(options);
  }

  /// Replaces some 32-bit fields of the index, and mends its checksum.
  static void forge(const std::vector<uint32_t>& found, const std::vector<uint32_t>& put_there) {
    const auto bytes_of = [](const std::vector<uint32_t>& words) {
      return std::string(reinterpret_cast<const char*>(words.data()), 4 * words.size());
    };
    std::string file = read("old");
    file.replace(file.find(bytes_of(found)), 4 * found.size(), bytes_of(put_there));
    atlasbin::format::FileHeader header{};
    std::memcpy(&header, file.data(), sizeof header);
    header.index_checksum =
        atlasbin::format::index_checksum(std::as_bytes(std::span(file).first(header.index_size)));
    std::memcpy(file.data(), &header, sizeof header);
    write("forged", file);
  }
};

BOOST_FIXTURE_TEST_SUITE(face_reports, OldMono)

BOOST_AUTO_TEST_CASE(inspect_and_unpack_show_faces) {
  const auto faces = nlohmann::json::parse(R"([{"name": "mono", "size": 8, "line_height": 20,
    "base": 7, "kerning": [[65, 86, -1.4]], "glyphs": [
    {"code": 32, "page": 0, "rect": [0, 0, 0, 0], "offset": [0, 0], "size": [0, 0], "advance": 10},
    {"code": 65, "page": 0, "rect": [0, 0, 4, 6], "offset": [0, 0], "size": [4, 6], "advance": 10},
    {"code": 86, "page": 0, "rect": [4, 0, 4, 6], "offset": [0, 0], "size": [4, 6], "advance": 10}]}])");
  BOOST_TEST(nlohmann::json::parse(run({"inspect", "old", "--json"}).out)["faces"] == faces);
  BOOST_REQUIRE(run({"unpack", "old", "-o", "unpacked"}).code == 0);
  BOOST_TEST(nlohmann::json::parse(read("unpacked/atlas.json"))["faces"] == faces);

  const std::string text = run({"inspect", "old"}).out;
  BOOST_TEST(contains(text, "face \"mono\" 8 line_height=20 base=7\n"));
  BOOST_TEST(contains(
      text, "'V' U+0056 advance=10 page=\"mono.png\" rect=4,0,4,6 offset=0,0 size=4,6 pixels="));
  BOOST_TEST(contains(text, "kerning \"mono\" 8 'A' U+0041 'V' U+0056 amount=-1.4\n"));
}

BOOST_AUTO_TEST_CASE(diff_names_the_face_and_the_character) {
  BOOST_TEST(compare().code == 0);
  write_mono(U"AV b", "char id=65 x=0 y=0 width=4 height=6 xadvance=11\n");
  write("art/mono.png", noise(128, 6).fill(5, 1, 2, 1, red));
  const Outcome outcome = compare();
  BOOST_TEST(outcome.code == 1);
  BOOST_TEST(contains(outcome.out, "changed glyph \"mono\" 8 'A' U+0041: advance 10 -> 11\n"));
  BOOST_TEST(contains(outcome.out, "changed glyph \"mono\" 8 'V' U+0056: 2 pixels (8%)"));
  BOOST_TEST(contains(outcome.out, "added   glyph \"mono\" 8 'b' U+0062\n"));
  BOOST_TEST(contains(outcome.out, "kerning \"mono\" 8 'A' U+0041 'V' U+0056: amount -1.4 -> 0\n"));
  BOOST_TEST(!contains(outcome.out, "outside every sprite"));
  const auto last = nlohmann::json::parse(compare({"--json"}).out)["changes"].back();
  BOOST_TEST((last["subject"] == "kerning" && last["size"] == 8 && last["second"] == 86));
  BOOST_TEST(compare({"--html", "report.html"}).code == 1);
}

BOOST_AUTO_TEST_CASE(packing_only_moves_glyphs) {
  write("art/mono.png", noise(128, 6).fill(0, 0, 128, 3, 0));
  bake_to("old", {"art"});
  BOOST_TEST(compare({"--ignore-layout"}, {"art", "--repack"}).code == 0);
  BOOST_TEST(contains(compare({}, {"art", "--repack"}).out, "2 glyphs"));
  write_mono(U"AV ", kerned + "char id=65 x=0 y=0 width=4 height=6 xoffset=1 xadvance=10\n");
  BOOST_TEST(contains(compare({"--ignore-layout"}).out, "offset 0,0 -> 1,0"));
}

BOOST_AUTO_TEST_CASE(without_pixels_a_glyph_with_another_rect_has_changed) {
  const Words no_pixels{"art", "--no-pixels"};
  bake_to("old", no_pixels);
  write_mono(U"AV ", kerned + "char id=65 x=8 y=0 width=4 height=6 xadvance=10\n");
  for (const Words& options : {Words{}, Words{"--ignore-layout"}}) {
    BOOST_TEST(contains(compare(options, no_pixels).out,
                        "changed glyph \"mono\" 8 'A' U+0041: rect 0,0,4,6 -> 8,0,4,6\n"));
  }
}

BOOST_AUTO_TEST_CASE(impossible_faces_are_refused) {
  const auto status = [] { return atlasbin::File::open("forged").status(); };
  const uint32_t base = std::bit_cast<uint32_t>(7.0F);
  const uint32_t advance = std::bit_cast<uint32_t>(10.0F);
  forge({base, 0, 3}, {base, 1, 3});  // The face's glyphs.
  BOOST_TEST(status() == atlasbin::Status::malformed);
  forge({86, 0, 4}, {86, 1, 4});  // A page.
  BOOST_TEST(status() == atlasbin::Status::malformed);
  forge({86, 0, 4}, {86, 0, 125});  // A rect.
  BOOST_TEST(status() == atlasbin::Status::malformed);
  forge({advance, 0, 1}, {advance, 0, 2});  // A glyph's pairs.
  BOOST_TEST(status() == atlasbin::Status::malformed);
  forge({86, 0, 4}, {64, 0, 4});  // Their order, which cannot harm a reader.
  BOOST_TEST(status() == atlasbin::Status::ok);
  BOOST_TEST(contains(run({"verify", "forged"}).err, "cannot find"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace face_reports_test
