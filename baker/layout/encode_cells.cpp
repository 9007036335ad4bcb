// An encoder is quickest with many texel blocks at once: it fits several side by side, and encodes
// equal ones only once. A texel block depends on its own pixels alone, so those of many small cells
// are stacked into one image that is a single block wide, and the result is cut apart again.
#include "layout/encode_cells.hpp"

#include <algorithm>
#include <bit>

namespace baker {
namespace {

/// Reorders the pixels of an image of that `width`, so that those of each texel block lie together.
void stack_texel_blocks(std::span<Pixel> image, size_t width, size_t side) {
  std::vector<Pixel> rows(width * side);
  for (Pixel* out = image.data(); out != image.data() + image.size();) {
    std::copy_n(out, rows.size(), rows.begin());
    for (size_t left = 0; left < width; left += side) {
      for (size_t y = 0; y < side; ++y) out = std::copy_n(&rows[y * width + left], side, out);
    }
  }
}

/// Adds every level of one of the cell's spooled images to the stack.
void add_to_stack(const Cell& cell, int image, const SheetSettings& settings, const Spool& spool,
                  std::vector<Pixel>& stack) {
  const size_t count = cell.pixels_of_levels(settings.mips + 1);
  stack.resize(stack.size() + count);
  const std::span<Pixel> levels = std::span(stack).last(count);
  spool.read(cell.spool_offset + static_cast<size_t>(image) * levels.size_bytes(),
             std::as_writable_bytes(levels));
  for (int32_t level = 0; level <= settings.mips; ++level) {
    stack_texel_blocks(levels.subspan(cell.pixels_of_levels(level), cell.size.area() >> 2 * level),
                       static_cast<size_t>(cell.size.width >> level),
                       static_cast<size_t>(layout_of(settings.format).block_side));
  }
}

/// Of so many pixels, which fill whole texel blocks.
size_t bytes_for(size_t pixels, const atlasbin::FormatLayout& format) {
  return pixels / Size{format.block_side, format.block_side}.area() *
         static_cast<size_t>(format.block_bytes);
}

/// In parts, which the workers share.
std::vector<std::byte> encode_stack(std::span<const Pixel> stack, PageFormat format, bool is_data,
                                    const PageStore& store, Workers& workers) {
  const atlasbin::FormatLayout& layout = layout_of(format);
  const int32_t side = layout.block_side;
  const size_t block_pixels = Size{side, side}.area();
  const size_t most = atlasbin::format::max_block_pixels / block_pixels * block_pixels;
  std::vector<std::byte> texels(bytes_for(stack.size(), layout));
  workers.for_each((stack.size() + most - 1) / most, [&](size_t number) {
    const size_t start = number * most;
    const std::span<const Pixel> part = stack.subspan(start, std::min(most, stack.size() - start));
    const PageSpec spec{{side, static_cast<int32_t>(part.size()) / side}, format, 1, true, is_data};
    std::ranges::copy(store.encode_texels(spec, part), &texels[bytes_for(start, layout)]);
  });
  return texels;
}

}  // namespace

std::vector<std::vector<std::byte>> encode_cells(std::span<Cell* const> cells,
                                                 const SheetSettings& settings, const Spool& spool,
                                                 const PageStore& store, Workers& workers) {
  std::vector<std::vector<std::byte>> results(cells.size());
  // First the colour image of every cell, then the first companion of each that has one, and so on.
  for (int image = 0; image <= std::ssize(settings.companions); ++image) {
    const auto has_image = [&](const Cell* cell) {
      return image <= std::popcount(cell->companions);
    };
    std::vector<Pixel> stack;
    for (const Cell* cell : cells) {
      if (has_image(cell)) add_to_stack(*cell, image, settings, spool, stack);
    }
    const std::vector<std::byte> texels =
        encode_stack(stack, settings.format, settings.data || image > 0, store, workers);
    const std::byte* next = texels.data();
    for (size_t i = 0; i < cells.size(); ++i) {
      if (!has_image(cells[i])) continue;
      const size_t bytes =
          bytes_for(cells[i]->pixels_of_levels(settings.mips + 1), layout_of(settings.format));
      results[i].insert(results[i].end(), next, next + bytes);
      next += bytes;
    }
  }
  return results;
}

}  // namespace baker
