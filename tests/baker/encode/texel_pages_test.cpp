// Pages in every format, from the Payload to a Decoder and to load_pages.
#include "atlasbin/loader.hpp"
#include "codec/band.hpp"
#include "encode/texel_strokes.hpp"
#include "support/one_page.hpp"
#include "texels/texels.hpp"

namespace texel_pages_test {

using namespace support;
using atlasbin::PageFormat;
using atlasbin::Status;
using baker::Bytes;
using baker::Compression;
using Transform = atlasbin::fb::Transform;

/// Mostly empty, so that it is quick to encode. Its first two levels have several bands, and its
/// last ones are not whole texel blocks.
std::vector<Picture> five_levels() {
  Random random(5);
  std::vector<Picture> levels;
  for (int level = 0; level < 5; ++level) {
    Picture& picture = levels.emplace_back(4104 >> level, 168 >> level);
    for (int i = 0; i < 12 - 2 * level; ++i) {
      picture.paste(random_art(random, 30, 10, 0), random.from(0, picture.width - 30),
                    random.from(0, picture.height - 10));
    }
  }
  return levels;
}

Bytes expected_bytes(const Picture& picture, PageFormat format, Compression effort) {
  const auto pixels = std::as_bytes(std::span(picture.pixels));
  if (format == PageFormat::rgba8) return {pixels.begin(), pixels.end()};
  return baker::encode_texels(picture.pixels, {picture.width, picture.height},
                              {format, baker::Channels::straight, effort});
}

std::vector<Bytes> loaded_levels(const atlasbin::File& file) {
  std::vector<Bytes> levels;
  int32_t next_row = 0;
  const auto take = [&](const atlasbin::Band& band) {
    if (band.first_row == 0) {
      levels.emplace_back();
      next_row = 0;
    }
    BOOST_TEST(band.level == std::ssize(levels) - 1);
    BOOST_TEST(band.width == band.page.width >> band.level);
    BOOST_TEST(band.height == band.page.height >> band.level);
    BOOST_TEST(band.first_row == std::exchange(next_row, next_row + band.rows));
    BOOST_TEST(band.first_row % layout_of(band.page.format).block_side == 0);
    if (band.page.format == PageFormat::rgba8) {
      BOOST_TEST(reinterpret_cast<uintptr_t>(band.pixels.data()) % 64 == 0U);
    }
    levels.back().insert(levels.back().end(), band.pixels.begin(), band.pixels.end());
  };
  BOOST_TEST(atlasbin::load_pages(file, take).status == Status::ok);
  return levels;
}

void check_levels(PageFormat format, Compression compression) {
  BOOST_TEST_INFO_SCOPE(layout_of(format).name << ", effort " << static_cast<int>(compression));
  const std::vector<Picture> levels = five_levels();
  one_page_file(format, levels, compression, 3);
  const atlasbin::File file = open("page.atlasbin");
  const std::vector<Bytes> loaded = loaded_levels(file);
  BOOST_TEST_REQUIRE(loaded.size() == levels.size());
  BOOST_TEST(file.pages()[0].block_count > 6U);
  atlasbin::Decoder decoder;
  for (int32_t level = 0; level < 5; ++level) {
    const Bytes expected = expected_bytes(levels[static_cast<size_t>(level)], format, compression);
    BOOST_CHECK(loaded[static_cast<size_t>(level)] == expected);
    Bytes decoded(file.pages()[0].byte_size(level));
    BOOST_TEST(decoder.decode_page(file, 0, decoded, 0, level) == Status::ok);
    BOOST_CHECK(decoded == expected);
  }
}

BOOST_FIXTURE_TEST_SUITE(texel_pages, Project)

BOOST_AUTO_TEST_CASE(every_level_of_every_format_comes_back_as_it_was_encoded) {
  for (const PageFormat format :
       {PageFormat::rgba8, PageFormat::bc1, PageFormat::bc3, PageFormat::bc7, PageFormat::astc4x4,
        PageFormat::astc6x6, PageFormat::astc8x8}) {
    check_levels(format, Compression::standard);
  }
  for (const Compression compression : {Compression::none, Compression::fast, Compression::best}) {
    check_levels(PageFormat::bc7, compression);
  }
  check_levels(PageFormat::rgba8, Compression::none);
}

BOOST_AUTO_TEST_CASE(any_number_of_threads_gives_the_same_file) {
  BOOST_CHECK(one_page_file(PageFormat::bc7, five_levels(), Compression::standard, 1) ==
              one_page_file(PageFormat::bc7, five_levels(), Compression::standard, 4));
}

BOOST_AUTO_TEST_CASE(a_stride_parts_rows_of_texel_blocks) {
  const Picture picture = noise(12, 8);
  one_page_file(PageFormat::bc1, {picture});
  const atlasbin::File file = open("page.atlasbin");
  Bytes expected = expected_bytes(picture, PageFormat::bc1, Compression::standard);
  expected.insert(expected.begin() + 24, 5, std::byte{7});
  Bytes out(24 + 5 + 24, std::byte{7});
  atlasbin::Decoder decoder;
  BOOST_TEST(decoder.decode_page(file, 0, out, 29) == Status::ok);
  BOOST_CHECK(out == expected);
  BOOST_TEST(decoder.decode_page(file, 0, out, 30) == Status::buffer_too_small);
  BOOST_TEST(decoder.decode_page(file, 0, out, 23) == Status::buffer_too_small);
  BOOST_TEST(decoder.decode_page(file, 0, out, 0, 1) == Status::out_of_range);
  BOOST_TEST(decoder.decode_page(file, 0, out, 0, -1) == Status::out_of_range);
}

BOOST_AUTO_TEST_CASE(what_is_stored_as_it_is_loads_from_the_file_itself) {
  const auto loads_in_place = [](PageFormat format, const Picture& picture,
                                 Compression compression) {
    one_page_file(format, {picture}, compression);
    const atlasbin::File file = open("page.atlasbin");
    const std::byte* loaded = nullptr;
    BOOST_REQUIRE(
        atlasbin::load_pages(file, [&](const auto& band) { loaded = band.pixels.data(); }));
    return loaded == file.block(0, 0)->stored.data();
  };
  BOOST_TEST(loads_in_place(PageFormat::bc7, Picture(64, 64), Compression::none));
  BOOST_TEST(loads_in_place(PageFormat::rgba8, Picture(64, 64), Compression::none));
  BOOST_TEST(loads_in_place(PageFormat::bc7, noise(64, 64), Compression::standard));
  BOOST_TEST(loads_in_place(PageFormat::original, Picture(64, 64), Compression::best));
  BOOST_TEST(!loads_in_place(PageFormat::bc7, Picture(64, 64), Compression::standard));
}

BOOST_AUTO_TEST_CASE(an_original_is_one_band_that_holds_its_file) {
  const Picture picture = noise(700, 500);  // More than any other band may hold.
  const std::string png = png_file(picture);
  const auto bytes = std::as_bytes(std::span(png));
  one_page_file(PageFormat::original, {picture});
  const atlasbin::File file = open("page.atlasbin");
  BOOST_CHECK(loaded_levels(file) == std::vector<Bytes>(1, Bytes(bytes.begin(), bytes.end())));
  Bytes out(png.size());
  BOOST_TEST(atlasbin::Decoder().decode_page(file, 0, out, 2800) == Status::ok);
  BOOST_TEST(std::ranges::equal(out, bytes));
  out.pop_back();
  BOOST_TEST(atlasbin::Decoder().decode_block(file, 0, 0, out) == Status::buffer_too_small);
}

BOOST_AUTO_TEST_CASE(strokes_hold_any_mix_of_runs_repeats_and_noise_for_every_vector_size) {
  namespace detail = atlasbin::detail;
  for (uint32_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    // Some are longer than the farthest that a stroke reaches.
    std::vector<uint32_t> units(2 * static_cast<size_t>(random.from(1, seed < 20 ? 3000 : 90000)));
    for (size_t at = 0; at < units.size();) {
      const size_t end =
          std::min(units.size(), at + 1 + random.word() % (2U << random.word() % 11));
      const size_t distance = 2 * (random.word() % (1U << random.word() % 17));
      for (; at < end; ++at) {
        units[at] = distance == 0 || distance > at ? random.word() : units[at - distance];
      }
    }
    const auto band = std::as_bytes(std::span(units));
    const Bytes stored = baker::write_texel_strokes(band, 64, 1 + seed);
    for (size_t size = 16; size <= detail::widest_vector_size(); size *= 2) {
      detail::Workspace workspace;
      workspace.vector_size = size;
      const auto decoded = detail::decode_band(workspace, PageFormat::bc1, Transform::texel_strokes,
                                               stored, {nullptr, 1, band.size(), band.size()});
      BOOST_TEST((decoded && std::ranges::equal(std::span(*decoded, band.size()), band)),
                 "seed " << seed);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_smallest_photographs_are_sorted_by_mode) {
  Random random(3);
  Picture photo(256, 256);
  for (uint32_t i = 0; i < photo.pixels.size(); ++i) {
    const uint32_t grain = random.word() % (i % 8 < 4 ? 4 : 40);
    photo.pixels[i] = rgba(i % 256 / 8 + grain, i / 2048 + grain, 90 + random.word() % (grain + 1));
  }
  one_page_file(PageFormat::bc7, {photo}, Compression::best);
  const atlasbin::File file = open("page.atlasbin");
  BOOST_CHECK(static_cast<Transform>(file.block(0, 0)->transform) == Transform::texel_groups);
  BOOST_CHECK(loaded_levels(file).at(0) ==
              expected_bytes(photo, PageFormat::bc7, Compression::best));
}

BOOST_AUTO_TEST_CASE(repeats_take_little_room) {
  const Picture sprite = noise(64, 16);
  Picture page(1024, 256);
  for (int i = 0; i < 16; ++i) page.paste(sprite, 60 * i, 16 * i);
  for (const Compression compression : {Compression::standard, Compression::best}) {
    one_page_file(PageFormat::bc7, {page}, compression);
    const atlasbin::File file = open("page.atlasbin");
    BOOST_TEST(file.block(0, 0)->stored.size() < 3U * 64 * 16);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace texel_pages_test
