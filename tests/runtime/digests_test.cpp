#include <set>

#include "support/project.hpp"

namespace digests_test {

using namespace support;

/// A page of two bands.
struct Art : Project {
  Random random{4};
  Picture picture = random_art(random, 600, 500, 5);

  static uint64_t digest_of(const Picture& page, Words options = {}) {
    write_sheet("art/a", page, "s:0,0,1,1\n");
    options.emplace_back("art");
    return bake(options).find_page("a.png")->digest;
  }
};

BOOST_FIXTURE_TEST_SUITE(digests, Art)

BOOST_AUTO_TEST_CASE(equal_pixels_have_one_digest_under_any_name_or_compression) {
  const uint64_t digest = digest_of(picture);
  BOOST_TEST(digest_of(picture, {"--compress", "none"}) == digest);
  BOOST_TEST(digest_of(picture, {"--compress", "fast"}) == digest);
  for (int bakes = 0; bakes < 2; ++bakes) {
    BOOST_TEST(digest_of(picture, {"--cache", "cache"}) == digest);
  }
  write_sheet("art/0", picture, "other:1,1,2,2\n");
  BOOST_TEST(digest_of(picture) == digest);
  BOOST_TEST(bake({"art"}).find_page("0.png")->digest == digest);
}

BOOST_AUTO_TEST_CASE(whatever_makes_another_texture_makes_another_digest) {
  std::set<uint64_t> digests{digest_of(picture)};
  const auto is_new = [&](uint64_t digest) { return digests.insert(digest).second; };
  for (const int y : {0, 499}) {
    Picture edited = picture;
    edited.at(7, y) ^= 1;
    BOOST_TEST(is_new(digest_of(edited)));
  }
  BOOST_TEST(is_new(digest_of(Picture(8, 4, 0xFF336699))));
  BOOST_TEST(is_new(digest_of(Picture(4, 8, 0xFF336699))));
  for (const Words& options :
       {Words{"--mips", "1"}, {"--format", "bc3"}, {"--format", "bc7"}, {"--format", "original"}}) {
    BOOST_TEST(is_new(digest_of(Picture(4, 8, 0xFF336699), options)));
  }
  write("art/atlasbin.ini", "[a.png]\ndata = yes\n");
  BOOST_TEST(is_new(digest_of(picture)));
}

BOOST_AUTO_TEST_CASE(pages_of_older_formats_have_digests_too) {
  for (const char* name : {"default", "strokes"}) {
    const auto file = open(SOURCE_FOLDER "/tests/fixtures/" + std::string(name) + ".atlasbin");
    BOOST_TEST_REQUIRE(file.pages().size() > 1U);
    for (const atlasbin::Page& one : file.pages()) {
      for (const atlasbin::Page& other : file.pages()) {
        BOOST_TEST((one.digest == other.digest) ==
                   (page_of(file, one.id) == page_of(file, other.id)));
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace digests_test
