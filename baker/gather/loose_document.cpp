#include "gather/loose_document.hpp"

#include "gather/loose_name.hpp"
#include "image/animated_image.hpp"
#include "import/nine_patch.hpp"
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

DescribedSprite& add_sprite(const LooseImage& image, Document& document) {
  DescribedSprite& sprite = document.sprites.emplace_back();
  sprite.name = image.name;
  sprite.index = static_cast<int32_t>(document.sprites.size() - 1);
  sprite.density = image.density;
  sprite.key = image.settings->key;
  if (image.facts) sprite.region.rect = sprite.region.rect_in(image.facts->size);
  return sprite;
}

void add_frames(const LooseImage& image, const AnimatedImage& animated, Document& document) {
  // Like any PNG, an animated one may be a frame of a numbered animation, by its first image.
  const bool is_png = !is_preview_format(image.file->from_root);
  DescribedAnimation& animation = document.animations.emplace_back();
  animation.name = image.name;
  animation.passes = animated.passes;
  for (uint32_t frame = 0; frame < animated.milliseconds.size(); ++frame) {
    document.sheets.push_back({.path = {}, .frames = animated.frames, .frame = frame});
    DescribedSprite& sprite = add_sprite(image, document);
    sprite.sheet = frame;
    sprite.never_numbered = frame > 0 || !is_png;
    animation.frames.push_back({sprite.name, sprite.index, animated.milliseconds[frame]});
  }
}

}  // namespace

Document describe_loose_image(const LooseImage& image, Diagnostics& diagnostics) {
  const fs::path& path = image.file->path;
  Document document;
  if (image.facts && image.facts->frame_count > 1 && !image.is_nine_patch) {
    try {
      add_frames(image, read_animated_image(path), document);
      return document;
    } catch (const Error& problem) {
      diagnostics.warning({path}, "only the first frame is baked, as {}", problem.what());
    }
  }

  if (image.facts && image.facts->is_turned && image.settings->format == PageFormat::original) {
    throw Error(
        "the JPEG is turned by its EXIF data, which engines may ignore in the format original; "
        "save it upright, or give it another format");
  }
  document.sheets.emplace_back();
  if (image.is_nine_patch) {
    for (const std::string& warning :
         read_nine_patch(read_image(path).image, add_sprite(image, document))) {
      diagnostics.warning({path}, "{}", warning);
    }
  } else if (image.settings->grid && image.facts) {
    for (const Rect& cell : grid_cells(image)) add_sprite(image, document).region.rect = cell;
  } else {
    add_sprite(image, document);
  }
  return document;
}

}  // namespace baker
