// A Decoder uses the widest vectors that the processor has, so these tests go beneath it.
#include "codec/band.hpp"
#include "encode/encode_band.hpp"
#include "platform/memory.hpp"
#include "support/project.hpp"

using namespace support;

namespace detail = atlasbin::detail;

namespace {

Picture decode(const baker::EncodedBlock& block, int width, int height, size_t vector_size) {
  Picture picture(width, height);
  const size_t row_bytes = 4 * static_cast<size_t>(width);
  const detail::Rows rows{reinterpret_cast<std::byte*>(picture.pixels.data()),
                          static_cast<size_t>(height), row_bytes, row_bytes};
  detail::Workspace workspace{detail::create_zstd(), nullptr, 0, vector_size};
  BOOST_TEST(detail::decode_band(workspace, block.transform, block.bytes, rows) ==
             atlasbin::Status::ok);
  detail::deallocate(workspace.scratch);
  detail::destroy_zstd(workspace.zstd);
  return picture;
}

/// Steps of up to `most` in each channel, and then a pattern of each period up to 70.
Picture wandering(Random& random, int most) {
  Picture picture(157, 131);
  const auto step = [&] { return static_cast<uint32_t>(random.from(0, most)); };
  for (size_t i = 1; i < picture.pixels.size(); ++i) {
    const size_t period = i < 10'000 ? 0 : (i - 10'000) / 151 + 1;
    const bool repeats = period != 0 && (i - 10'000) % 151 >= period;
    picture.pixels[i] = repeats ? picture.pixels[i - period]
                                : picture.pixels[i - 1] + rgba(step(), step(), step(), step());
  }
  return picture;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(vector_sizes)

BOOST_AUTO_TEST_CASE(every_size_that_the_processor_has_gives_the_same_pixels) {
  baker::Compressor compressor;
  for (uint32_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const Picture picture = seed < 8 ? wandering(random, (2 << seed) - 1)
                                     : random_art(random, 90, 150, seed % 2 == 0 ? 0 : 40);
    const auto level = seed % 3 == 0 ? baker::Compression::best : baker::Compression::standard;
    const baker::EncodedBlock block =
        baker::encode_band(picture.pixels, static_cast<size_t>(picture.width), level, compressor);
    for (size_t size = 16; size <= detail::widest_vector_size(); size *= 2) {
      BOOST_TEST(decode(block, picture.width, picture.height, size) == picture,
                 "seed " << seed << " with " << size << " bytes");
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
