#include "consumer/consumer.hpp"

namespace drop_in_test {

using namespace support;

BOOST_FIXTURE_TEST_SUITE(drop_in, Consumer)

BOOST_AUTO_TEST_CASE(one_command_builds_a_game_with_no_other_headers) {
  must("mv 'moved prefix/share/atlasbin/runtime' game && cp '" SOURCE_FOLDER
       "/runtime/example/load.cpp' game");
  bake_to("game/assets.atlasbin",
          {SOURCE_FOLDER "/runtime/example/art", "--header", "game/assets.h"});

  must("cd game && '" CXX_COMPILER
       "' -std=c++20 -I include atlasbin.cpp load.cpp -lzstd "
       "-Wall -Wextra -Wconversion -Werror");
  BOOST_TEST(
      contains(must("cd game && ./a.out"), "draws its 128x192 pixels at 84,32, sized 32x48"));
  BOOST_TEST(must("nm -C game/a.out | grep -c ' flatbuffers::' || true") == "0\n");

  // -M lists every header that is read, the system's included.
  BOOST_TEST(must("cd game && '" CXX_COMPILER
                  "' -std=c++20 -I include -M atlasbin.cpp | tr ' ' '\\n' | "
                  "grep -E 'flatbuffers|xxhash' | cut -d/ -f1 | uniq") == "third_party\n");

  const std::string notices = read("game/NOTICES.txt");
  for (const char* part :
       {"Yann Collet", "Redistributions in binary form", "Google", "END OF TERMS AND CONDITIONS"}) {
    BOOST_TEST(contains(notices, part));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace drop_in_test
