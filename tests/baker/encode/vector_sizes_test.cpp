// A Decoder uses the widest vectors that the processor has, so these tests go beneath it.
#include "codec/band.hpp"
#include "encode/encode_band.hpp"
#include "fixtures/strokes_art.hpp"
#include "support/project.hpp"

namespace vector_sizes_test {

using namespace support;

namespace detail = atlasbin::detail;

Picture decode(const baker::EncodedBlock& block, int width, int height, size_t vector_size) {
  Picture picture(width, height);
  const size_t row_bytes = 4 * static_cast<size_t>(width);
  const detail::Rows rows{reinterpret_cast<std::byte*>(picture.pixels.data()),
                          static_cast<size_t>(height), row_bytes, row_bytes};
  detail::Workspace workspace;
  workspace.vector_size = vector_size;
  BOOST_TEST(detail::decode_band(workspace, atlasbin::PageFormat::rgba8, block.transform,
                                 block.bytes, rows)
                 .status() == atlasbin::Status::ok);
  return picture;
}

void check_every_size(const baker::EncodedBlock& block, const Picture& expected) {
  for (size_t size = 16; size <= detail::widest_vector_size(); size *= 2) {
    BOOST_TEST(decode(block, expected.width, expected.height, size) == expected, size << " bytes");
  }
}

BOOST_AUTO_TEST_SUITE(vector_sizes)

BOOST_AUTO_TEST_CASE(every_size_that_the_processor_has_reads_the_fixtures) {
  const auto file = open(SOURCE_FOLDER "/tests/fixtures/strokes.atlasbin");
  for (const every_path::Sheet& sheet : every_path::strokes_sheets) {
    BOOST_TEST_INFO_SCOPE(sheet.name);
    const atlasbin::Block band = *file.block(file.find_page(sheet.name)->id, 0);
    Picture expected(static_cast<int>(sheet.width), band.rows);
    for (uint32_t i = 0; i < expected.pixels.size(); ++i) expected.pixels[i] = sheet.pixel(i);
    check_every_size({baker::Transform::strokes, {band.stored.begin(), band.stored.end()}},
                     expected);
  }
}

BOOST_AUTO_TEST_CASE(every_size_that_the_processor_has_reads_random_art) {
  baker::Compressor compressor;
  for (uint32_t seed = 0; seed < 24; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    Random random(seed);
    const Picture picture = random_art(random, 90, 150, seed % 2 == 0 ? 0 : 40);
    const auto level = seed % 3 == 0 ? baker::Compression::best : baker::Compression::standard;
    check_every_size(baker::encode_band(picture.pixels, 90, level, compressor), picture);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace vector_sizes_test
