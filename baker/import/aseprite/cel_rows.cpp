#include "import/aseprite/cel_rows.hpp"

#include <bit>
#include <cstring>

namespace baker::aseprite {
namespace {

size_t position_in(Size size, int32_t x, int32_t y) {
  return Size{size.width, y}.area() + static_cast<size_t>(x);
}

}  // namespace

CelRows::CelRows(const CelImage& image, ColourMode colours, const Palette& palette)
    : image_(image), colours_(colours), palette_(palette), values_(image.raster->open()) {
  if (image.tileset != nullptr) tiles_ = image.tileset->pixels->open();
}

void CelRows::read(int32_t x, int32_t y, std::span<Pixel> row, std::span<Pixel> below) const {
  if (image_.tileset == nullptr) return convert(values_.get(), position_in(image_.size, x, y), row);
  const auto [width, height] = image_.tileset->tile;
  size_t cell = position_in(image_.size, x / width, y / height);
  for (int32_t left = x % width; !row.empty(); left = 0, ++cell) {
    uint32_t tile = 0;
    std::memcpy(&tile, values_.get() + cell * sizeof tile, sizeof tile);
    const size_t length = std::min(row.size(), static_cast<size_t>(width - left));
    read_tile(tile, left, y % height, row.first(length), below);
    row = row.subspan(length);
    below = below.subspan(length);
  }
}

void CelRows::convert(const char* values, size_t first, std::span<Pixel> row) const {
  values += first * static_cast<size_t>(colours_);
  const auto next = [&] { return static_cast<uint8_t>(*values++); };
  if (colours_ == ColourMode::rgba) {
    std::memcpy(row.data(), values, row.size_bytes());
  } else if (colours_ == ColourMode::indexed) {
    for (Pixel& pixel : row) pixel = palette_[next()];
  } else {
    for (Pixel& pixel : row) {
      const uint8_t grey = next();
      pixel = make_pixel(grey, grey, grey, next());
    }
  }
}

void CelRows::read_tile(uint32_t tile, int32_t x, int32_t y, std::span<Pixel> row,
                        std::span<Pixel> below) const {
  const Tileset& tileset = *image_.tileset;
  const TileMasks& masks = image_.masks;
  const uint32_t id = (tile & masks.id) >> std::countr_zero(masks.id);
  if (tile == tileset.empty_tile || id >= tileset.count) {
    std::ranges::fill(row, 0);
    return;
  }

  const Size size = tileset.tile;
  const auto copy = [&](int32_t u, int32_t v, std::span<Pixel> to) {
    convert(tiles_.get(), id * size.area() + position_in(size, u, v), to);
  };
  const bool flips_x = (tile & masks.flip_x) != 0;
  if ((tile & masks.flip_y) != 0) y = size.height - 1 - y;
  if (flips_x) x = size.width - 1 - x;
  if ((tile & masks.transpose) == 0) {
    copy(flips_x ? x + 1 - static_cast<int32_t>(row.size()) : x, y, row);
    if (flips_x) std::ranges::reverse(row);
    return;
  }
  for (size_t i = 0; i < row.size(); ++i, x += flips_x ? -1 : 1) {
    if (std::max(x, y) < std::min(size.width, size.height)) {
      copy(y, x, row.subspan(i, 1));
    } else {
      row[i] = below[i] = 0;
    }
  }
}

}  // namespace baker::aseprite
