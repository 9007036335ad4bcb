#include "import/nine_patch.hpp"

namespace baker {
namespace {

struct Span {
  int32_t from = 0, to = 0;
};

bool is_mark(const Image& image, int32_t x, int32_t y) {
  const Pixel pixel = image.at(x, y);
  if (pixel == make_pixel(0, 0, 0, 255)) return true;
  // Android also allows a white border, and red marks for layout bounds.
  if (!is_visible(pixel) || pixel == make_pixel(255, 255, 255, 255) ||
      pixel == make_pixel(255, 0, 0, 255)) {
    return false;
  }
  throw Error(
      "the pixel at {},{} in the nine-patch's border is neither opaque black nor transparent; "
      "correct it, or take .9 out of the file's name",
      x, y);
}

/// The first run of marks in a row or column of the border, counted from the first pixel inside.
std::optional<Span> first_run(const Image& image, const Rect& side) {
  std::optional<Span> run;
  for (int32_t i = 0; i < side.width * side.height; ++i) {
    if (!is_mark(image, side.x + i % side.width, side.y + i / side.width)) continue;
    if (!run) run = Span{i, i};
    if (run->to == i) ++run->to;
  }
  return run;
}

}  // namespace

void read_nine_patch(const Image& image, SpriteGeometry& sprite) {
  const int32_t width = image.width() - 2;
  const int32_t height = image.height() - 2;
  if (width < 1 || height < 1) {
    throw Error(
        "a nine-patch of {}x{} has nothing inside its border; take .9 out of the file's name",
        image.width(), image.height());
  }
  const auto top = first_run(image, {1, 0, width, 1});
  const auto left = first_run(image, {0, 1, 1, height});
  const auto bottom = first_run(image, {1, height + 1, width, 1});
  const auto right = first_run(image, {width + 1, 1, 1, height});

  sprite.region.rect = {1, 1, width, height};
  const Span across = top.value_or(Span{0, width});
  const Span down = left.value_or(Span{0, height});
  if (top || left) sprite.slice = {across.from, down.from, width - across.to, height - down.to};
  if (bottom || right) {
    const Span x = bottom.value_or(across);
    const Span y = right.value_or(down);
    sprite.boxes.push_back({"content", {x.from, y.from, x.to - x.from, y.to - y.from}});
  }
}

}  // namespace baker
