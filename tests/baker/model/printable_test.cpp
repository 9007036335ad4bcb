#include "model/text.hpp"
#include "support/project.hpp"

namespace printable_test {

using namespace support;

std::string utf8(const std::u32string& text) { return fs::path(text).string(); }

BOOST_FIXTURE_TEST_SUITE(printable, Project)

BOOST_AUTO_TEST_CASE(what_hides_or_reorders_text_is_escaped) {
  for (const char32_t code :
       {0x0AU,   0x7FU,   0x85U,   0xADU,   0x061CU, 0x200BU, 0x200EU, 0x200FU,
        0x2028U, 0x2029U, 0x202AU, 0x202BU, 0x202CU, 0x202DU, 0x202EU, 0x2060U,
        0x2066U, 0x2067U, 0x2068U, 0x2069U, 0x3164U, 0xFEFFU, 0xFFF9U, 0xE0041U}) {
    BOOST_TEST_INFO_SCOPE(static_cast<uint32_t>(code));
    BOOST_TEST(baker::printable(utf8({U'a', code, U'b'}), "?") == "a?b");
    BOOST_TEST(baker::printable(utf8({U'é', code}), "?") == "é?");
  }
  BOOST_TEST(baker::printable("a\u200Db\uFE0F", "?") == "a?b?");
  BOOST_TEST(baker::printable(utf8({U'a', 0x202E}) + "\xFF") == R"(a\xe2\x80\xae\xff)");
}

BOOST_AUTO_TEST_CASE(scripts_and_emoji_that_need_joiners_stay_readable) {
  for (const char* name : {"می\u200Cخواهم", "क्\u200Dष", "അവന്\u200D", "\u0600١٢", "👩\u200D🚀",
                           "🏳\uFE0F\u200D🌈", "1\uFE0F\u20E3", "👍🏽", "葛\U000E0100", "שלום",
                           "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
    BOOST_TEST(baker::printable(name) == name);
  }
}

BOOST_AUTO_TEST_CASE(bad_utf8_is_found_wherever_it_lies) {
  for (size_t at = 0; at < 300; ++at) {
    const std::string start = std::string(at, 'a') + "英" + std::string(at, 'b');
    BOOST_TEST(baker::valid_utf8_prefix(start) == start.size());
    for (const char bad : {'\0', '\x80', '\xE8'}) {
      BOOST_TEST(baker::valid_utf8_prefix(start + bad + std::string(200, 'c')) == start.size());
    }
  }
}

BOOST_AUTO_TEST_CASE(no_text_output_has_a_raw_override) {
  const std::string override = utf8({0x202E});
  write("art/plain.png", noise(2, 2));
  bake_to("old", {"art"});
  write("art/a" + override + "/b" + override + ".png", noise(2, 2));
  bake_to("new", {"art", "--header", "ids.hpp", "--c-header", "ids.h"});
  for (const Words& words :
       {Words{"inspect", "new"}, Words{"diff", "old", "new"},
        Words{"diff", "old", "new", "--markdown"}, Words{"verify", override}}) {
    const Outcome outcome = run(words);
    BOOST_TEST(contains(outcome.out + outcome.err, "xae"));
    BOOST_TEST(!contains(outcome.out + outcome.err, override));
  }
  BOOST_TEST(!contains(read("ids.hpp") + read("ids.h"), override));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace printable_test
