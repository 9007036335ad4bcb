#include <fmt/format.h>
#include <lodepng.h>

#include <random>

#include "image/image.hpp"
#include "sections.hpp"
#include "system/output_file.hpp"

namespace bench {
namespace {

using baker::Image;
using baker::Pixel;
using baker::Rect;

/// An outlined oval, shaded in a few neighbouring colours that come in small patches.
void draw_creature(Image& sheet, const Rect& cell, const std::vector<Pixel>& colours,
                   std::mt19937& random) {
  const size_t ramp = 1 + random() % (colours.size() - 4);
  for (int32_t y = cell.y; y < cell.bottom(); ++y) {
    for (int32_t x = cell.x; x < cell.right(); ++x) {
      const double across = 2.0 * (x - cell.x + 0.5) / cell.width - 1;
      const double down = 2.0 * (y - cell.y + 0.5) / cell.height - 1;
      const double reach = across * across + down * down;
      if (reach > 1) continue;
      const auto roll = random() % 10;
      sheet.at(x, y) = reach > 0.75 ? colours[0]
                       : roll < 4   ? sheet.at(x - 1, y)
                       : roll < 8   ? sheet.at(x, y - 1)
                                    : colours[ramp + random() % 4];
    }
  }
}

void write_png(const fs::path& path, const Image& sheet, bool with_palette) {
  lodepng::State state;
  state.encoder.auto_convert = with_palette ? 1 : 0;
  std::vector<unsigned char> png;
  lodepng::encode(png, reinterpret_cast<const unsigned char*>(sheet.pixels().data()),
                  static_cast<unsigned>(sheet.width()), static_cast<unsigned>(sheet.height()),
                  state);
  baker::write_file(path, std::string(png.begin(), png.end()));
}

}  // namespace

void make_sparse_sheets(const fs::path& folder) {
  std::mt19937 random(7);
  const auto from = [&](int32_t least, int32_t most) {
    return least + static_cast<int32_t>(random() % static_cast<uint32_t>(most - least + 1));
  };
  for (int number = 0; number < 12; ++number) {
    Image sheet(baker::Size{from(300, 1200), from(300, 1200)});
    std::vector<Pixel> colours(static_cast<size_t>(from(10, 100)));
    for (Pixel& colour : colours) colour = baker::opaque(static_cast<Pixel>(random()));

    // Rows of animation frames, each of which ends somewhere short of the right edge.
    std::string atlas = "1\n1\n";
    const int32_t side = 8 * from(2, 5);
    for (int32_t y = 0; y + side <= sheet.height(); y += side * from(1, 2)) {
      for (int32_t x = 0, end = from(0, sheet.width()); x + side <= end; x += side) {
        draw_creature(sheet, {x + 1, y + 1, side - from(2, 6), side - from(2, 6)}, colours, random);
        if (x % (4 * side) == 0) {
          atlas += fmt::format("sheet{} at {} {}:{},{},{},{}\n", number, x, y, x, y, side, side);
        }
      }
    }
    write_png(folder / fmt::format("sheet{}.png", number), sheet, number % 2 == 0);
    baker::write_file(folder / fmt::format("sheet{}.atlas", number), atlas);
  }
}

}  // namespace bench
