// BMFont descriptions as their writers really make them. tests/text has what they bake to.
#include "baker/import/edits.hpp"

namespace bmfont_test {

using namespace support;
using namespace std::string_literals;

const Description text{"fönt.fnt", R"(info size=8
common lineHeight=9 base=7
page id=0 file="my first 1.png"
page id=1 file="fönt_1.png"
char id=34 x=0 y=0 width=2 height=3 xadvance=4 page=0
char id=65 x=1 y=1 width=2 height=3 xadvance=4 page=1
)"};

const Description xml{"fönt.fnt", R"(<font><common lineHeight="9"/>
<pages><page id="0" file="fönt_1.png"/></pages><chars>
<char id="34" x="0" y="0" width="2" height="3" xadvance="4"/>
<char id="65" x="1" y="1" width="2" height="3" xadvance="4"/></chars></font>)"};

struct Pages : Project {
  Pages() {
    write("my first 1.png", noise(8, 8, 1));
    write("fönt_1.png", noise(8, 8, 2));
  }
};

BOOST_FIXTURE_TEST_SUITE(bmfont, Pages)

BOOST_AUTO_TEST_CASE(a_pages_name_needs_no_quotes) {
  text.check_harmless({{"\"", ""},
                       {R"(id=0 file="my first 1.png")", "file=my first 1.png  id=0"},
                       {R"("my first 1.png")", " my first 1.png\tnote=x"}});
}

BOOST_AUTO_TEST_CASE(a_page_named_in_a_code_page_is_found_by_the_fonts_name) {
  // Windows-1252, a Shift JIS letter that ends in a backslash, and a letter that had no code.
  for (const Description& form : {text, xml}) {
    form.check_harmless({{"ö", "\xF6"}, {"ö", "\x95\\"}, {"ö", "?"}});
  }
  text.check_errors({{"önt_1", "\xF6nt_2", ":4: error: cannot find the page 'f?nt_2.png'"}});

  const std::string common = "\2\x0F\0\0\0\x09\0\7"s + std::string(12, '\0');
  const std::string glyph = "\4\x14\0\0\0A\0\0\0\1\0\1\0\2\0\3\0\0\0\0\0\4\0\0\x0F"s;
  write("fönt.fnt", "BMF\3" + common + "\3\x0B\0\0\0f\xF6nt_1.png\0"s + glyph);
  BOOST_TEST(page_names(bake({"fönt.fnt"})) == Words{"fönt_1.png"});
}

BOOST_AUTO_TEST_CASE(a_letter_need_not_be_escaped) {
  for (const std::string letter : {"\"", "\\\"", "\\", "", "<", ">", "&", "'", "&quot;"}) {
    const std::string attribute = " letter=\"" + letter + '"';
    xml.check_harmless({{R"(xadvance="4")", R"(xadvance="4")" + attribute},
                        {"<char ", "<char" + attribute + ' '}});
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bmfont_test
