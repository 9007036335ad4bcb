#include "consumer/consumer.hpp"

namespace engine_memory_test {

using namespace support;

struct Engine : Project {
  Engine() {
    Random random(1);
    write("art/painted.png", random_art(random, 700, 800, 0));
    write("art/noise.png", noise(64, 64));
    write("art/flat.png", Picture(64, 64, red));
    write("art/f.ttf", font_file(std::string(5000, 'g')));
    bake_to("baked", {"art"});
  }

  static void compile(const std::string& arguments) {
    must("cc -I'" SOURCE_FOLDER "/runtime/include' " + arguments + " " RUNTIME_LINK_FLAGS);
  }
};

const std::string program = "'" PROGRAMS_FOLDER "/engine_memory.c'";

BOOST_FIXTURE_TEST_SUITE(engine_memory, Engine)

BOOST_AUTO_TEST_CASE(nothing_escapes_the_allocator) {
  compile(program);
  BOOST_TEST(must("./a.out baked") == "success, malloc\n");
  BOOST_TEST(must("./a.out baked arena") == "success, no malloc\n");
}

BOOST_AUTO_TEST_CASE(an_unknown_zstd_decodes_but_takes_no_allocator) {
  compile(program + " -DPRETENDED_ZSTD=20000");
  BOOST_TEST(must("./a.out baked") == "success, malloc\n");
  BOOST_TEST(contains(must("./a.out baked arena"), "zstd is not known to take an allocator"));
}

BOOST_AUTO_TEST_CASE(other_programs_import_only_the_stable_zstd) {
  write("plain.c",
        "#include <atlasbin/atlasbin.h>\nint main(void) { return !atlasbin_decoder_create(); }\n");
  compile("plain.c");
  const std::string imports = must("nm -Du a.out");
  BOOST_TEST(contains(imports, "ZSTD_createDCtx"));
  BOOST_TEST(!contains(imports, "ZSTD_initStaticDCtx"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace engine_memory_test
