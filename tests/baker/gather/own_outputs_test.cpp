#include "support/project.hpp"

namespace own_outputs_test {

using namespace support;

struct Art : Project {
  Art() {
    write("art/hero.png", noise(4, 4));
    write("art/title.ttf", font_file("glyphs"));
    clean = bake_to("clean", {"art"});
  }

  std::string clean;
};

BOOST_FIXTURE_TEST_SUITE(own_outputs, Art)

BOOST_AUTO_TEST_CASE(a_bakes_outputs_are_no_inputs_and_no_change) {
  const Words outputs{"--header",  "art/hero.xml", "--c-header", "art/ids.atlas",
                      "--depfile", "art/deps.ttf", "--stamp",    "art/stamp.psd"};
  for (const char* input : {"art", "art/*"}) {
    Words words{"bake", input, "-o", "art/x.png", "--strict"};
    words.insert(words.end(), outputs.begin(), outputs.end());
    for (const char* compression : {"none", "default"}) {
      words.insert(words.end(), {"--compress", compression});
      const Outcome outcome = run(words);
      BOOST_TEST(outcome.err == "");
      BOOST_TEST(contains(outcome.out, "Baked"));
      BOOST_TEST(!contains(outcome.out, "Passed over"));
      BOOST_TEST(run(words).out == "");
      words.resize(words.size() - 2);
    }
    BOOST_CHECK(read("art/x.png") == clean);
  }
}

BOOST_AUTO_TEST_CASE(nor_are_other_commands_outputs) {
  bake_to("art/other.atlas", {"art", "--header", "art/hero.xml", "--stamp", "art/s.ttf"});
  BOOST_TEST(run({"inspect", "clean", "--html", "art/report.tsx"}).err == "");
  BOOST_TEST(run({"unpack", "clean", "-o", "art/look"}).err == "");
  BOOST_TEST(run({"unpack", "clean", "-o", "art"}).err == "");
  BOOST_CHECK(bake_to("again", {"art"}) == clean);
}

BOOST_AUTO_TEST_CASE(an_unpacked_page_is_art_once_it_is_edited_or_asked_for) {
  BOOST_TEST(run({"unpack", "clean", "-o", "art/look"}).err == "");
  BOOST_TEST(bake({"art/look/pages"}).sprites().size() == 1U);
  BOOST_TEST(bake({"art", "--stamp", "stamp"}).sprites().size() == 1U);
  write(fs::directory_iterator("art/look/pages")->path(), noise(5, 5));
  BOOST_TEST(bake({"art", "--stamp", "stamp"}).sprites().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_stamp_notices_that_a_pattern_has_stopped_matching) {
  for (const std::string name : {"notes.txt", ".hidden"}) {
    write("art/" + name, "");
    const Words arguments{"art", "--stamp", "stamp", "--strict", "--exclude", name};
    bake_to("out", arguments);
    fs::remove("art/" + name);
    Words words{"bake", "-o", "out"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    BOOST_TEST(contains(run(words).err, "matches nothing"));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace own_outputs_test
