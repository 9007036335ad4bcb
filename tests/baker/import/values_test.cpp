#include "syntax/values.hpp"

#include <boost/test/unit_test.hpp>
#include <cmath>

namespace values_test {

BOOST_AUTO_TEST_SUITE(values)

BOOST_AUTO_TEST_CASE(a_decimal_is_exact_or_refused) {
  for (const auto& [text, value] : {std::pair{"-2", -2.0},
                                    {"+2", 2},
                                    {".5", 0.5},
                                    {"5.", 5},
                                    {"0.1", 0.1},
                                    {"-1.5E2", -150},
                                    {"3000000000", 3e9},
                                    {"1e999", HUGE_VAL},
                                    {"-1e999", -HUGE_VAL}}) {
    BOOST_TEST((baker::parse_decimal(text) == value), text);
  }
  for (const char* text :
       {"", "-", ".", "1e", "1.2.3", "1,5", " 1", "1-", "+-1", "0x10", "inf", "nan"}) {
    BOOST_TEST(!baker::parse_decimal(text), text);
  }
}

BOOST_AUTO_TEST_CASE(a_colour_has_just_six_hex_digits) {
  BOOST_TEST((baker::parse_hex_colour("0A14fe") == baker::make_pixel(10, 20, 254, 0)));
  for (const char* text : {"", "fff", "ff00ff0", "ff00fg", "-f00ff", "0xff00", " ff00f"}) {
    BOOST_TEST(!baker::parse_hex_colour(text), text);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace values_test
