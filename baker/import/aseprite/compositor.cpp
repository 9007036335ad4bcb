#include "import/aseprite/compositor.hpp"

#include <tuple>

#include "import/aseprite/cel_rows.hpp"
#include "model/limits.hpp"

namespace baker::aseprite {
namespace {

/// A cel to draw, or a group to draw by itself and then as one image.
struct Step {
  const Layer* layer = nullptr;
  const Cel* cel = nullptr;
  std::vector<Step> inner;
  Rect area;  ///< The part of the canvas that it touches.

  auto rank() const {
    const int32_t z = cel != nullptr ? cel->z : 0;
    return std::tuple(!layer->is_background, layer->order + z, z);
  }
};

Rect area_of(const Cel& cel, Size canvas) {
  if (cel.image == nullptr) return {};
  const Tileset* tileset = cel.image->tileset;
  if (tileset != nullptr && tileset->count == 0) return {};
  const Size unit = tileset != nullptr ? tileset->tile : Size{1, 1};
  const auto length = [](int64_t pixels) {
    return static_cast<int32_t>(std::min<int64_t>(pixels, 2 * limits::image_side));
  };
  return intersection({0, 0, canvas.width, canvas.height},
                      {cel.x, cel.y, length(int64_t{cel.image->size.width} * unit.width),
                       length(int64_t{cel.image->size.height} * unit.height)});
}

/// The steps, from the bottom, for cels that share their first `depth` groups.
std::vector<Step> plan(const Drawing& drawing, std::span<const Cel> cels, size_t depth = 0) {
  const auto group_of = [&](const Cel& cel) {
    const std::vector<uint16_t>& groups = drawing.layers[cel.layer].groups;
    return depth < groups.size() ? &drawing.layers[groups[depth]] : nullptr;
  };
  std::vector<Step> steps;
  for (auto cel = cels.begin(); cel != cels.end();) {
    Step step;
    if (const Layer* group = group_of(*cel)) {
      const auto end =
          std::find_if(cel, cels.end(), [&](const Cel& next) { return group_of(next) != group; });
      step.layer = group;
      step.inner = plan(drawing, {cel, end}, depth + 1);
      for (const Step& inner : step.inner) step.area = enclosing(step.area, inner.area);
      cel = end;
    } else {
      step = {&drawing.layers[cel->layer], &*cel, {}, area_of(*cel, drawing.canvas)};
      ++cel;
    }
    if (!step.area.empty()) steps.push_back(std::move(step));
  }
  std::ranges::sort(steps, {}, &Step::rank);
  return steps;
}

/// Tells each raster that the steps will draw it. Returns how many pixels they blend.
uint64_t count_uses(std::span<const Step> steps) {
  uint64_t pixels = 0;
  for (const Step& step : steps) {
    pixels += step.area.size().area() + count_uses(step.inner);
    if (step.cel == nullptr) continue;
    step.cel->image->raster->expect_use();
    if (const Tileset* tileset = step.cel->image->tileset) tileset->pixels->expect_use();
  }
  return pixels;
}

/// An image that stands for a part of the canvas.
struct Surface {
  explicit Surface(const Rect& part) : area(part), image(part.size()) {}

  /// The row of `part` that lies at `y` on the canvas.
  std::span<Pixel> row(const Rect& part, int32_t y) {
    return {&image.at(part.x - area.x, y - area.y), static_cast<size_t>(part.width)};
  }

  Rect area;
  Image image;
};

class Painter {
 public:
  Painter(const Drawing& drawing, const DrawnFrame& frame) : colours_(drawing.colours) {
    if (frame.palette == nullptr) return;
    palette_ = *frame.palette;
    palette_[drawing.transparent_index] = 0;
  }

  void draw(std::span<const Step> steps, Surface& target) const {
    for (const Step& step : steps) {
      if (step.cel != nullptr) {
        draw_cel(step, target);
      } else {
        draw_group(step, target);
      }
    }
  }

 private:
  void draw_cel(const Step& step, Surface& target) const {
    const Cel& cel = *step.cel;
    const CelRows rows(*cel.image, colours_, palette_);
    Blend blend = step.layer->blend;
    blend.opacity = static_cast<uint8_t>(scaled(cel.opacity, blend.opacity));
    std::vector<Pixel> row(static_cast<size_t>(step.area.width));
    for (int32_t y = step.area.y; y < step.area.bottom(); ++y) {
      const std::span<Pixel> below = target.row(step.area, y);
      rows.read(step.area.x - cel.x, y - cel.y, row, below);
      blend_row(below, row, blend);
    }
  }

  void draw_group(const Step& step, Surface& target) const {
    Surface group(step.area);
    draw(step.inner, group);
    for (int32_t y = step.area.y; y < step.area.bottom(); ++y) {
      blend_row(target.row(step.area, y), group.row(step.area, y), step.layer->blend);
    }
  }

  ColourMode colours_;
  Palette palette_{};
};

}  // namespace

void prepare_compositing(Drawing& drawing) {
  uint64_t pixels = 0;
  for (size_t frame = 0; frame < drawing.frames.size(); ++frame) {
    pixels += count_uses(plan(drawing, drawing.frames[frame].cels));
    if (pixels <= limits::aseprite_blended_pixels) continue;
    throw Error(
        "by frame {}, the visible layers have more than the limit of {} pixels to blend; merge "
        "layers or split the file",
        frame, limits::aseprite_blended_pixels);
  }
}

Image composite(const Drawing& drawing, const DrawnFrame& frame) {
  Surface canvas({0, 0, drawing.canvas.width, drawing.canvas.height});
  // Over a background layer, the transparent index is a colour like any other.
  if (frame.palette != nullptr && drawing.shows_background) {
    std::ranges::fill(canvas.image.pixels(), (*frame.palette)[drawing.transparent_index]);
  }
  Painter(drawing, frame).draw(plan(drawing, frame.cels), canvas);
  return std::move(canvas.image);
}

}  // namespace baker::aseprite
