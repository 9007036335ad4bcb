#include <algorithm>
#include <array>
#include <cstdio>

// It needs <cstdio> first.
#include <jpeglib.h>

#include "support/project.hpp"

using namespace support;

namespace {

constexpr int width = 9;  // Odd, so that rows need padding.
constexpr int height = 10;

/// Through a bake, under a name that says nothing of the format.
Picture baked(const std::string& image) {
  Project::write("a.png", image);
  Project::write("a.atlas", "1\n1\n");
  return page_of(Project::bake({"a.atlas"}), 0);
}

std::string refusal_of(const std::string& image) {
  Project::write("a.png", image);
  Project::write("a.atlas", "1\n1\n");
  return Project::errors_of({"a.atlas"});
}

void check_every_truncation_is_refused(const std::string& image) {
  for (size_t size = 0; size < image.size(); ++size) {
    BOOST_TEST(contains(refusal_of(image.substr(0, size)), "a.atlas:1: error: a.png: "));
  }
}

uint32_t palette_colour(uint32_t index) { return rgba(index, 255 - index, index * 7 % 256); }

/// Indices below `colours`, and the picture that they stand for.
struct Indexed {
  explicit Indexed(uint32_t colours) {
    Random random(colours);
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
      indices.pixels[i] = random.word() % colours;
      picture.pixels[i] = palette_colour(indices.pixels[i]);
    }
  }
  Picture indices{width, height}, picture{width, height};
};

uint32_t bgra(uint32_t pixel) {
  return rgba(channel(pixel, 2), channel(pixel, 1), channel(pixel, 0), channel(pixel, 3));
}

std::string bgr_palette(uint32_t colours, int entry_size) {
  std::string palette;
  for (uint32_t i = 0; i < colours; ++i) {
    put(palette, bgra(palette_colour(i)) & 0xFFFFFF, entry_size);
  }
  return palette;
}

Picture mapped(Picture picture, uint32_t (*change)(uint32_t)) {
  for (uint32_t& pixel : picture.pixels) pixel = change(pixel);
  return picture;
}

struct BmpLayout {
  int bits = 24;
  bool top_down = false;
  uint32_t compression = 0;
  std::string header_tail;
  std::string tables;
};

std::string bmp_around(const std::string& pixels, int w, int h, const BmpLayout& layout) {
  const size_t offset = 54 + layout.header_tail.size() + layout.tables.size();
  std::string file = "BM";
  for (const auto& [value, size] :
       std::vector<std::pair<int64_t, int>>{{offset + pixels.size(), 4},
                                            {0, 4},
                                            {offset, 4},
                                            {40 + layout.header_tail.size(), 4},
                                            {w, 4},
                                            {layout.top_down ? -h : h, 4},
                                            {1, 2},
                                            {layout.bits, 2},
                                            {layout.compression, 4},
                                            {0, 12},
                                            {layout.bits <= 8 ? layout.tables.size() / 4 : 0, 4},
                                            {0, 4}}) {
    put(file, static_cast<uint64_t>(value), size);
  }
  return file + layout.header_tail + layout.tables + pixels;
}

std::string bmp_file(const Picture& values, const BmpLayout& layout) {
  std::string pixels;
  for (int row = 0; row < values.height; ++row) {
    for (int x = 0; x < values.width; ++x) {
      const uint32_t value = values.at(x, layout.top_down ? row : values.height - 1 - row);
      const int used = x * layout.bits % 8;
      if (used == 0) put(pixels, layout.bits >= 8 ? value : 0, (layout.bits + 7) / 8);
      if (layout.bits < 8) {
        pixels.back() = static_cast<char>(static_cast<uint32_t>(pixels.back()) |
                                          value << (8 - layout.bits - used));
      }
    }
    pixels.resize((pixels.size() + 3) / 4 * 4);
  }
  return bmp_around(pixels, values.width, values.height, layout);
}

std::string words(std::initializer_list<uint32_t> values) {
  std::string bytes;
  for (const uint32_t value : values) put(bytes, value, 4);
  return bytes;
}

/// Run-length files alternate single raw pixels with runs that may cross rows.
std::string tga_file(const Picture& values, uint32_t type, int bits, uint32_t descriptor,
                     const std::string& palette = "") {
  std::string file{2, static_cast<char>(!palette.empty()), static_cast<char>(type), 0, 0};
  put(file, palette.size() / 3, 2);
  put(file, palette.empty() ? 0 : 24, 5);
  put(file, static_cast<uint32_t>(values.width | values.height << 16), 4);
  put(file, static_cast<uint32_t>(bits) | descriptor << 8, 2);
  file += "id" + palette;
  const auto value_at = [&](int i) {
    const int x = i % values.width;
    const int y = i / values.width;
    return values.at((descriptor & 16) != 0 ? values.width - 1 - x : x,
                     (descriptor & 32) != 0 ? y : values.height - 1 - y);
  };
  for (int i = 0, count = values.width * values.height; i < count;) {
    int run = 1;
    while (type > 8 && i + run < count && value_at(i + run) == value_at(i)) ++run;
    if (type > 8) put(file, run > 1 ? static_cast<uint32_t>(127 + run) : 0, 1);
    put(file, value_at(i), bits / 8);
    i += run;
  }
  return file;
}

/// `luma_across` is how many brightness samples there are for each colour sample.
std::string jpeg_file(Picture picture, int luma_across) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &bytes, &size);
  info.image_width = static_cast<JDIMENSION>(picture.width);
  info.image_height = static_cast<JDIMENSION>(picture.height);
  info.input_components = 4;
  info.in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, 100, TRUE);
  info.comp_info[0].h_samp_factor = luma_across;
  info.comp_info[0].v_samp_factor = 1;
  jpeg_start_compress(&info, TRUE);
  for (int y = 0; y < picture.height; ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(&picture.at(0, y));
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(bytes, bytes + size);
  std::free(bytes);
  return file;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(image_formats, Project)

BOOST_AUTO_TEST_CASE(png_of_every_colour_type_and_depth) {
  const std::vector<std::pair<int, int>> kinds{{0, 1},  {0, 2}, {0, 4},  {0, 8}, {0, 16}, {2, 8},
                                               {2, 16}, {4, 8}, {4, 16}, {6, 8}, {6, 16}};
  Random random(1);
  for (const auto& [type, depth] : kinds) {
    const uint32_t top = (1U << depth) - 1;
    std::vector<uint32_t> samples;
    const auto next = [&, bits = depth] {
      samples.push_back(random.word() & top);
      return bits == 16 ? samples.back() >> 8 : samples.back() * 255 / top;
    };
    Picture twin(width, height);
    for (uint32_t& pixel : twin.pixels) {
      const uint32_t first = next();
      const std::array rest =
          (type & 2) != 0 ? std::array{next(), next()} : std::array{first, first};
      pixel = rgba(first, rest[0], rest[1], (type & 4) != 0 ? next() : 255);
    }
    for (const bool interlaced : {false, true}) {
      BOOST_TEST(baked(png_file(width, height, samples, {type, depth, interlaced, ""})) == twin);
    }
  }
}

BOOST_AUTO_TEST_CASE(png_palettes_with_transparency) {
  for (const int depth : {1, 2, 4, 8}) {
    const uint32_t colours = depth == 8 ? 200 : 1U << depth;
    Indexed image(colours);
    std::string palette;
    for (uint32_t i = 0; i < colours; ++i) put(palette, palette_colour(i), 3);
    std::replace(image.picture.pixels.begin(), image.picture.pixels.end(), palette_colour(0),
                 rgba(0, 255, 0, 9));
    const std::string chunks = png_chunk("PLTE", palette) + png_chunk("tRNS", "\x09");
    BOOST_TEST(baked(png_file(width, height, image.indices.pixels,
                              {3, depth, depth == 2, chunks})) == image.picture);
  }
}

BOOST_AUTO_TEST_CASE(png_transparent_colours_match_at_full_depth) {
  const Picture grey =
      baked(png_file(2, 1, {0x1234, 0x1235}, {0, 16, false, png_chunk("tRNS", "\x12\x34")}));
  BOOST_TEST(grey.pixels == (std::vector{rgba(18, 18, 18, 0), rgba(18, 18, 18)}));
  const Picture colour = baked(
      png_file(2, 1, {1, 2, 3, 3, 2, 1}, {2, 8, false, png_chunk("tRNS", {"\0\1\0\2\0\3", 6})}));
  BOOST_TEST(colour.pixels == (std::vector{rgba(1, 2, 3, 0), rgba(3, 2, 1)}));
}

BOOST_AUTO_TEST_CASE(png_metadata_and_trailing_bytes_change_nothing) {
  const std::string chunks = png_chunk("gAMA", {"\0\0\x20\0", 4}) + png_chunk("iCCP", "broken");
  BOOST_TEST(baked(png_file(1, 1, {10, 20, 30, 40}, {6, 8, false, chunks}) + "tail").at(0, 0) ==
             rgba(10, 20, 30, 40));
}

BOOST_AUTO_TEST_CASE(damaged_pngs_are_refused) {
  const std::string good = png_file(noise(3, 3));
  check_every_truncation_is_refused(good);
  for (size_t at = 0; at < good.size(); ++at) {
    std::string flipped = good;
    flipped[at] ^= 4;
    BOOST_TEST(contains(refusal_of(flipped), "a.png: the "));
  }
  BOOST_TEST(contains(refusal_of(png_file(2, 1, {0, 1}, {3, 8, false, png_chunk("PLTE", "rgb")})),
                      "outside the palette"));
  BOOST_TEST(contains(refusal_of(png_file(1, 2, {7}, {0, 8, false, ""})), "the PNG is damaged"));
  BOOST_TEST(
      contains(refusal_of("version https://git-lfs.github.com/spec/v1\n"), "run 'git lfs pull'"));
  BOOST_TEST(
      contains(refusal_of("GIF89a, and then some more bytes"), "not a PNG, BMP, TGA or JPEG"));
}

BOOST_AUTO_TEST_CASE(bmp_of_every_depth_either_way_up) {
  const Picture solid = noise(width, height);
  Picture clear = solid;
  clear.at(1, 1) = rgba(1, 2, 3, 4);
  for (const bool top_down : {false, true}) {
    for (const int bits : {1, 4, 8}) {
      const Indexed image(1U << bits);
      BOOST_TEST(baked(bmp_file(image.indices, {bits, top_down, 0, "",
                                                bgr_palette(1U << bits, 4)})) == image.picture);
    }
    BOOST_TEST(baked(bmp_file(mapped(solid, bgra), {24, top_down, 0, "", ""})) == solid);
    BOOST_TEST(baked(bmp_file(mapped(clear, bgra), {32, top_down, 0, "", ""})) == clear);
    const Picture unused_alpha =
        mapped(solid, [](uint32_t pixel) { return bgra(pixel) & 0xFFFFFF; });
    BOOST_TEST(baked(bmp_file(unused_alpha, {32, top_down, 0, "", ""})) == solid);
  }
}

BOOST_AUTO_TEST_CASE(bmp_with_channel_masks) {
  const Picture picture = Picture(width, height, rgba(1, 2, 3, 4)).paste(noise(4, 4), 1, 1);
  const std::string masks = words({0xFF, 0xFF00, 0xFF0000, 0xFF000000});
  for (const size_t header_size : {56U, 108U, 124U}) {
    BOOST_TEST(baked(bmp_file(picture, {32, false, 3, masks + std::string(header_size - 56, '\0'),
                                        ""})) == picture);
  }
  BOOST_TEST(
      baked(bmp_file(Picture(1, 1, 0xF81F), {16, false, 3, "", words({0xF800, 0x07E0, 0x1F})}))
          .at(0, 0) == magenta);
  BOOST_TEST(baked(bmp_file(Picture(1, 1, 0x03E0), {16, false, 0, "", ""})).at(0, 0) == green);
}

BOOST_AUTO_TEST_CASE(bmp_with_run_lengths) {
  const auto colours = [](Picture indices) { return mapped(std::move(indices), palette_colour); };
  // The lower row is a run of three; the upper one is three single pixels.
  Picture expected(3, 2, 2);
  expected.at(0, 0) = 1;
  expected.at(2, 0) = 0;
  const std::string eight{3, 2, 0, 0, 0, 3, 1, 2, 0, 0, 0, 1};
  BOOST_TEST(baked(bmp_around(eight, 3, 2, {8, false, 1, "", bgr_palette(3, 4)})) ==
             colours(expected));
  const std::string four{3, 0x22, 0, 0, 0, 3, 0x12, 0, 0, 1};
  BOOST_TEST(baked(bmp_around(four, 3, 2, {4, false, 2, "", bgr_palette(3, 4)})) ==
             colours(expected));
  check_every_truncation_is_refused(bmp_around(eight, 3, 2, {8, false, 1, "", bgr_palette(3, 4)}));
}

BOOST_AUTO_TEST_CASE(tga_of_every_kind_and_origin) {
  const Picture solid = noise(width, height).fill(0, 2, width, 3, magenta);
  const Picture clear = Picture(solid).fill(1, 6, 2, 2, rgba(1, 2, 3, 4));
  const Indexed image(5);
  const Picture grey =
      mapped(image.indices, [](uint32_t level) { return rgba(level, level, level); });
  const Picture unused_alpha = mapped(solid, [](uint32_t pixel) { return bgra(pixel) & 0xFFFFFF; });
  for (const uint32_t origin : {0U, 16U, 32U, 48U}) {
    for (const uint32_t run_length : {0U, 8U}) {
      BOOST_TEST(baked(tga_file(mapped(solid, bgra), 2 + run_length, 24, origin)) == solid);
      BOOST_TEST(baked(tga_file(mapped(clear, bgra), 2 + run_length, 32, origin + 8)) == clear);
      BOOST_TEST(baked(tga_file(unused_alpha, 2 + run_length, 32, origin)) == solid);
      BOOST_TEST(baked(tga_file(image.indices, 3 + run_length, 8, origin)) == grey);
      BOOST_TEST(baked(tga_file(image.indices, 1 + run_length, 8, origin, bgr_palette(5, 3))) ==
                 image.picture);
    }
  }
  BOOST_TEST(baked(tga_file(Picture(1, 1, 0x7C1F), 2, 16, 0)).at(0, 0) == magenta);
}

BOOST_AUTO_TEST_CASE(damaged_bmps_and_tgas_are_refused) {
  check_every_truncation_is_refused(bmp_file(noise(3, 3), {}));
  check_every_truncation_is_refused(tga_file(noise(3, 3), 2, 24, 0));
  check_every_truncation_is_refused(tga_file(noise(3, 3).fill(0, 0, 3, 2, red), 10, 32, 8));
  BOOST_TEST(contains(refusal_of(bmp_file(Picture(2, 2, 5), {8, false, 0, "", bgr_palette(5, 4)})),
                      "outside its palette"));
  BOOST_TEST(contains(refusal_of(tga_file(Picture(2, 2, 5), 1, 8, 0, bgr_palette(5, 3))),
                      "outside its palette"));
}

BOOST_AUTO_TEST_CASE(keys_match_in_every_lossless_format) {
  const Picture picture(2, 2, magenta);
  write("s.xml", sprites_xml({entry("a", "0;0;2;2", "transparent='255;0;255'")}));
  for (const std::string& image :
       {bmp_file(picture, {}), tga_file(picture, 10, 24, 0),
        png_file(2, 2, {0, 0, 0, 0}, {3, 1, false, png_chunk("PLTE", {"\xFF\0\xFF", 3})})}) {
    write("a.png", image);
    BOOST_TEST(page_of(bake({"s.xml"}), 0) == Picture(2, 2));
  }
}

BOOST_AUTO_TEST_CASE(jpeg_decodes_closely_and_only_when_whole) {
  const Picture picture = Picture(16, 16, rgba(200, 100, 50)).fill(0, 0, 16, 8, rgba(10, 20, 220));
  const std::string jpeg = jpeg_file(picture, 1);
  const Picture result = baked(jpeg);
  for (size_t i = 0; i < picture.pixels.size() * 4; ++i) {
    const auto value = [&](const Picture& of) {
      return static_cast<int>(channel(of.pixels[i / 4], static_cast<int>(i % 4)));
    };
    BOOST_TEST(std::abs(value(result) - value(picture)) <= 2);
  }
  BOOST_TEST(baked(jpeg_file(picture, 3)) == result);
  BOOST_TEST(baked(std::string(jpeg).insert(jpeg.find("\xFF\xDB"), 2, '\0')) == result);
  check_every_truncation_is_refused(jpeg);
}

BOOST_AUTO_TEST_SUITE_END()
