#include <fmt/format.h>

#include "format.hpp"
#include "support/project.hpp"

namespace limits_test {

using namespace support;
using atlasbin::Status;

BOOST_FIXTURE_TEST_SUITE(limits, Project)

BOOST_AUTO_TEST_CASE(files_over_their_size_limit_are_refused_unread) {
  write("a.atlas", "1\n1\n");
  fs::resize_file("a.atlas", (64 << 20) + 1);
  BOOST_TEST(contains(errors_of({"a.atlas"}), "limit of 64 MiB for a text file"));

  write("f.ttf", font_file(""));
  fs::resize_file("f.ttf", (256 << 20) + 1);
  write("g.xml", "<globalconfig><font name='f' file='f.ttf'/></globalconfig>");
  BOOST_TEST(contains(errors_of({"g.xml"}), "limit of 256 MiB for a font"));
}

BOOST_AUTO_TEST_CASE(a_name_may_have_1024_bytes) {
  write_sheet("a", noise(1, 1), std::string(1024, 'n') + ":0,0,1,1\n");
  BOOST_TEST(bake({"a.atlas"}).find(std::string(1024, 'n')).status() == Status::ok);
  write_sheet("a", noise(1, 1), std::string(1025, 'n') + ":0,0,1,1\n");
  BOOST_TEST(contains(errors_of({"a.atlas"}), "over the limit of 1024"));
}

BOOST_AUTO_TEST_CASE(every_name_is_found_whatever_the_size_of_the_name_table) {
  for (uint32_t count = 0; count < 5000; count += 1 + count / 8) {
    std::string entries;
    for (uint32_t i = 0; i < count; ++i) entries += fmt::format("{}_{}:{},0,1,1\n", count, i, i);
    write("a.atlas", "1\n1\n" + entries);
    const auto file = bake({"--no-pixels", "a.atlas"});
    uint32_t found = 0;
    for (uint32_t i = 0; i < 2 * count + 1; ++i) {
      const auto sprite = file.find(fmt::format("{}_{}", count, i));
      if (sprite) BOOST_TEST_REQUIRE(sprite->rect.x == static_cast<int32_t>(i));
      found += sprite ? 1U : 0U;
    }
    BOOST_TEST(found == count);
  }
}

BOOST_AUTO_TEST_CASE(names_chosen_to_defeat_the_name_table_are_refused) {
  std::string entries;
  for (uint32_t i = 0; i < 25600; ++i) {
    const std::string name = std::to_string(i);
    if (atlasbin::format::name_hash(name) >> 57 == 0) entries += name + ":0,0,1,1\n";
  }
  write_sheet("a", noise(1, 1), entries);
  BOOST_TEST(contains(errors_of({"a.atlas"}), "is too like those of others"));
}

BOOST_AUTO_TEST_CASE(deep_xml_is_refused_before_it_can_overflow_the_stack) {
  // Each opens an element, in a way that a careless scan would take for something else.
  for (const std::string opener : {"<a texture='a.png'>", "<a b='/>'>", "<a=\">", "<a b\"='x'>",
                                   "<!--></x>--><a>", "<?></x>?><a>"}) {
    write("s.xml", sprites_xml(Words(100000, opener)));
    BOOST_TEST(contains(errors_of({"s.xml"}), "XML depth limit of 32"));
  }
}

BOOST_AUTO_TEST_CASE(a_small_image_that_claims_to_be_huge_is_refused) {
  write("a.atlas", "1\n1\n");
  for (const auto& [width, height] :
       {std::pair(32769, 1), {1, 32769}, {16385, 16384}, {2000000000, 2000000000}}) {
    write("a.png", png_file(width, height, {}, {}));
    BOOST_TEST(contains(errors_of({"a.atlas"}), "over the limit of 32768 a side and 2^28 pixels"));
  }
  // Too long for any image file, yet its header is what refuses it.
  fs::resize_file("a.png", uint64_t{3} << 30);
  BOOST_TEST(contains(errors_of({"a.atlas"}), "over the limit of 32768 a side"));

  write("a.png", png_file(16384, 16384, {}, {}));
  BOOST_TEST(contains(errors_of({"a.atlas"}), "the PNG is damaged"));
}

BOOST_AUTO_TEST_CASE(an_atlas_may_need_64_keyed_copies_of_an_image) {
  Picture sheet(65, 1);
  Words entries;
  for (uint32_t i = 0; i < 65; ++i) {
    sheet.pixels[i] = rgba(i, 0, 0);
    entries.push_back(
        entry(fmt::format("s{}", i), "0;0;65;1", fmt::format("transparent='{};0;0'", i)));
  }
  write("a.png", sheet);
  write("s.xml", sprites_xml(entries));
  BOOST_TEST(contains(errors_of({"s.xml"}), "limit of 64 keyed copies"));
  entries.pop_back();
  write("s.xml", sprites_xml(entries));
  BOOST_TEST(bake({"s.xml"}).pages().size() == 64U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace limits_test
