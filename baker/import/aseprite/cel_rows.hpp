#pragma once

#include "import/aseprite/drawing.hpp"

namespace baker::aseprite {

/// Gives the rows of a cel as RGBA, whatever the colour mode, and from tiles if it is a tilemap.
class CelRows {
 public:
  /// Inflates what the image needs. `palette` is for indexed colour.
  CelRows(const CelImage& image, ColourMode colours, const Palette& palette);

  /// Fills `row` from (x, y) on, all of which must lie inside the cel. `below` is what the row will
  /// be put on, since Aseprite erases the part of an oblong tile that transposing leaves empty.
  void read(int32_t x, int32_t y, std::span<Pixel> row, std::span<Pixel> below) const;

 private:
  void convert(const char* values, size_t first, std::span<Pixel> row) const;
  void read_tile(uint32_t tile, int32_t x, int32_t y, std::span<Pixel> row,
                 std::span<Pixel> below) const;

  const CelImage& image_;
  ColourMode colours_;
  const Palette& palette_;
  std::shared_ptr<const char[]> values_, tiles_;
};

}  // namespace baker::aseprite
