#include <GLES3/gl3.h>
// It needs the types of the one above.
#include <GLES2/gl2ext.h>
#include <atlasbin/gpu_formats.h>

#include "support/project.hpp"

namespace public_headers_test {

using namespace support;
using atlasbin::PageFormat;

const std::string check_syntax =
    "'" CXX_COMPILER "' -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I'" SOURCE_FOLDER
    "/runtime/include' ";

BOOST_FIXTURE_TEST_SUITE(public_headers, Project)

BOOST_AUTO_TEST_CASE(they_compile_among_the_macros_of_windows_h) {
  // Microsoft's standard library is proof against these, and others are not, so it comes first.
  must("grep -rh '^#include <' '" SOURCE_FOLDER "/runtime/include' >use.cpp");
  write("use.cpp", read("use.cpp") + R"(
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
#include <atlasbin/atlasbin.h>
#include <atlasbin/gpu_formats.h>
#include <atlasbin/loader.hpp>
)");
  must(check_syntax + "-std=c++20 use.cpp");
}

BOOST_AUTO_TEST_CASE(the_gpu_formats_serve_c) {
  write("use.c",
        "#include <atlasbin/atlasbin.h>\n#include <atlasbin/gpu_formats.h>\n"
        "uint32_t bc7(void) { return atlasbin_gpu_formats[ATLASBIN_FORMAT_BC7].vulkan; }\n");
  must(check_syntax + "-x c -std=c99 use.c");
}

BOOST_AUTO_TEST_CASE(the_gpu_formats_agree_with_the_layouts_and_with_opengl) {
  const std::vector<std::tuple<PageFormat, uint32_t, uint32_t>> names{
      {PageFormat::rgba8, GL_RGBA8, GL_SRGB8_ALPHA8},
      {PageFormat::bc1, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB_S3TC_DXT1_EXT},
      {PageFormat::bc3, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT},
      {PageFormat::bc7, GL_COMPRESSED_RGBA_BPTC_UNORM_EXT, GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT},
      {PageFormat::astc4x4, GL_COMPRESSED_RGBA_ASTC_4x4_KHR,
       GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR},
      {PageFormat::astc6x6, GL_COMPRESSED_RGBA_ASTC_6x6_KHR,
       GL_COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR},
      {PageFormat::astc8x8, GL_COMPRESSED_RGBA_ASTC_8x8_KHR,
       GL_COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR},
      {PageFormat::original, GL_RGBA8, GL_SRGB8_ALPHA8}};
  BOOST_TEST(std::size(atlasbin_gpu_formats) == atlasbin::format_layouts.size());
  BOOST_TEST(names.size() == atlasbin::format_layouts.size());
  for (const auto& [format, plain, srgb] : names) {
    BOOST_TEST_INFO_SCOPE(atlasbin::layout_of(format).name);
    const atlasbin_gpu_format gpu = atlasbin::gpu_format(format);
    BOOST_TEST(gpu.opengl == plain);
    BOOST_TEST(gpu.opengl_srgb == srgb);
    BOOST_TEST(gpu.block_side == atlasbin::layout_of(format).block_side);
    BOOST_TEST(gpu.block_bytes == atlasbin::layout_of(format).block_bytes);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace public_headers_test
