#include "gather/grid.hpp"

#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// A grid, across or down.
struct GridAxis {
  int32_t cell = 0, count = 0;
  int32_t left_over = 0;  ///< Pixels that belong to no cell, nor to a margin or spacing.
};

/// `stated` is a cell's length, or the count of cells. As in Tiled, the margin comes before the
/// first cell; the last may be followed by another, or by spacing.
GridAxis divide(int32_t length, int32_t stated, const SheetSettings& settings) {
  std::optional<GridAxis> closest;
  for (const int32_t after : {settings.margin, 0, settings.spacing}) {
    const int32_t room = std::max(length - settings.margin - after + settings.spacing, 0);
    GridAxis axis = settings.grid->counts_cells
                        ? GridAxis{std::max(room / stated - settings.spacing, 0), stated}
                        : GridAxis{stated, room / (stated + settings.spacing)};
    const bool is_empty = axis.cell == 0 || axis.count == 0;
    axis.left_over = is_empty ? length : room - axis.count * (axis.cell + settings.spacing);
    if (axis.left_over == 0) return axis;
    if (!closest) closest = axis;
  }
  return *closest;
}

}  // namespace

std::vector<Rect> grid_cells(const LooseImage& image) {
  const ResolvedSettings& settings = *image.settings;
  const Size size = image.facts->size;
  const GridAxis across = divide(size.width, settings.grid->size.width, settings);
  const GridAxis down = divide(size.height, settings.grid->size.height, settings);
  const Location where = settings.where("grid", {image.file->path});
  if (Size{across.cell, down.cell}.area() == 0 || Size{across.count, down.count}.area() == 0) {
    throw LocatedError(
        where,
        "{} is {}x{}, which leaves no room for the cells; correct the grid, margin or spacing",
        to_utf8(image.file->path), size.width, size.height);
  }
  if (across.left_over != 0 || down.left_over != 0) {
    throw LocatedError(
        where,
        "{} is {}x{}, which {}x{} cells of {}x{} do not fill: {} pixels are left over "
        "at the right, and {} at the bottom; correct the grid, margin or spacing",
        to_utf8(image.file->path), size.width, size.height, across.count, down.count, across.cell,
        down.cell, across.left_over, down.left_over);
  }
  if (const size_t count = Size{across.count, down.count}.area(); count > limits::grid_tiles) {
    throw LocatedError(where, "{} has {} cells, over the limit of {}; use larger ones",
                       to_utf8(image.file->path), count, limits::grid_tiles);
  }
  std::vector<Rect> cells;
  for (int32_t row = 0; row < down.count; ++row) {
    for (int32_t column = 0; column < across.count; ++column) {
      cells.push_back({settings.margin + column * (across.cell + settings.spacing),
                       settings.margin + row * (down.cell + settings.spacing), across.cell,
                       down.cell});
    }
  }
  return cells;
}

}  // namespace baker
