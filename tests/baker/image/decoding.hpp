// What the tests of each image format share.
#pragma once

#include "image/decode.hpp"
#include "support/project.hpp"

namespace support::decoding {

inline constexpr int width = 9;  // Odd, so that rows need padding.
inline constexpr int height = 10;

/// Writes the image under a name that says nothing of its format. Returns an atlas that names it.
inline std::string sheet_of(const std::string& image) {
  Project::write("a.png", image);
  Project::write("a.atlas", "1\n1\n");
  return "a.atlas";
}

inline Picture as_picture(const baker::Image& image) {
  Picture picture(image.width(), image.height());
  std::ranges::copy(image.pixels(), picture.pixels.begin());
  return picture;
}

/// Also checks that a probe foretells the size.
inline Picture baked(const std::string& image, Words options = {}) {
  options.push_back(sheet_of(image));
  Picture page = page_of(Project::bake(options), 0);
  BOOST_CHECK((baker::probe_image("a.png").size == baker::Size{page.width, page.height}));
  return page;
}

inline std::string refusal_of(const std::string& image) {
  return Project::errors_of({sheet_of(image)});
}

/// The bake must succeed. Its file is out.atlasbin.
inline std::string warnings_about(const std::string& image) {
  return Project::warnings_of({sheet_of(image)});
}

inline void check_every_truncation_is_refused(const std::string& image) {
  for (size_t size = 0; size < image.size(); ++size) {
    BOOST_TEST(contains(refusal_of(image.substr(0, size)), "a.atlas:1: error: a.png: "));
  }
}

inline uint32_t palette_colour(uint32_t index) { return rgba(index, 255 - index, index * 7 % 256); }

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

inline uint32_t bgra(uint32_t pixel) {
  return rgba(channel(pixel, 2), channel(pixel, 1), channel(pixel, 0), channel(pixel, 3));
}

inline std::string bgr_palette(uint32_t colours, int entry_size) {
  std::string palette;
  for (uint32_t i = 0; i < colours; ++i) {
    put(palette, bgra(palette_colour(i)) & 0xFFFFFF, entry_size);
  }
  return palette;
}

inline Picture mapped(Picture picture, uint32_t (*change)(uint32_t)) {
  for (uint32_t& pixel : picture.pixels) pixel = change(pixel);
  return picture;
}

inline void check_key_erases_magenta(const std::string& image) {
  Project::write("s.xml", sprites_xml({entry("a", "0;0;2;2", "transparent='255;0;255'")}));
  Project::write("a.png", image);
  BOOST_TEST(page_of(Project::bake({"s.xml"}), 0) == Picture(2, 2));
}

}  // namespace support::decoding
