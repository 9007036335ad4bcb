#include "support/project.hpp"

namespace wildcards_test {

using namespace support;

struct Art : Project {
  Art() {
    uint32_t seed = 0;
    for (const char* name : {"a.png", "B.PNG", "c[1].png", ".hidden.png", "ui/d.png", "fx/d.png"}) {
      write(fs::path("art") / name, noise(4, 4, ++seed));
    }
    write("art/notes.doc", "no art");
  }

  static bool same(const Words& one, const Words& other) {
    return bake_to("one.atlasbin", one) == bake_to("other.atlasbin", other);
  }
};

BOOST_FIXTURE_TEST_SUITE(wildcards, Art)

BOOST_AUTO_TEST_CASE(an_input_stands_for_its_matches) {
  BOOST_TEST(same({"art/*.png"}, {"art/a.png", "art/B.PNG", "art/c[1].png"}));
  BOOST_TEST(same({"art/?.*"}, {"art/a.png", "art/B.PNG"}));
  BOOST_TEST(same({"art/*[1].png"}, {"art/c[1].png"}));
  BOOST_TEST(same({"art/*/d.png", "--root", "art"}, {"art/ui", "art/fx", "--root", "art"}));
  BOOST_TEST(same({"art/*", "--root", "art"}, {"art"}));
}

BOOST_AUTO_TEST_CASE(a_file_with_a_wildcard_in_its_name_stands_for_itself) {
  write("art/?.png", noise(4, 4));
  BOOST_TEST(bake({"art/?.png"}).sprites().size() == 1U);
}

BOOST_AUTO_TEST_CASE(matching_nothing_is_an_error) {
  for (const std::string input : {"art/*.tga", "none/*.png", "art/*.doc"}) {
    BOOST_TEST(contains(errors_of({input}), input + ": error: the wildcards match no folder"));
  }
}

BOOST_AUTO_TEST_CASE(the_stamp_sees_a_new_match) {
  const Words words{"art/*.png", "--stamp", "stamp"};
  BOOST_TEST(bake(words).sprites().size() == 3U);
  write("art/e.png", noise(4, 4));
  BOOST_TEST(bake(words).sprites().size() == 4U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace wildcards_test
