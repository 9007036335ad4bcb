#include "import/nine_patch.hpp"

#include <array>
#include <cstdlib>

namespace baker {
namespace {

/// Editors and optimisers leave a mark slightly off, as at alpha 253.
bool is_nearly(Pixel pixel, Pixel wanted) {
  constexpr int tolerance = 15;
  return std::ranges::all_of(std::array{red, green, blue, alpha}, [&](auto channel) {
    return std::abs(channel(pixel) - channel(wanted)) <= tolerance;
  });
}

/// A sprite's full frame, upright, however its pixels lie on the sheet.
class UprightFrame {
 public:
  UprightFrame(const Image& sheet, const Region& region)
      : sheet_(sheet), rotation_(region.rotation), stored_(region.rect_in(sheet.size())) {
    const Size size = region.upright_size_in(sheet.size());
    kept_ = {region.left, region.top, size.width, size.height};
  }

  /// The part that trimming has left.
  Rect kept() const { return kept_; }

  /// Where a part of kept() lies on the sheet.
  Rect on_sheet(const Rect& part) const {
    const int32_t left = part.x - kept_.x;
    const int32_t top = part.y - kept_.y;
    const int32_t right = kept_.right() - part.right();
    const int32_t bottom = kept_.bottom() - part.bottom();
    Rect turned{left, top, part.width, part.height};
    if (rotation_ == Rotation::half) turned = {right, bottom, part.width, part.height};
    if (rotation_ == Rotation::clockwise) turned = {bottom, left, part.height, part.width};
    if (rotation_ == Rotation::counter_clockwise) turned = {top, right, part.height, part.width};
    return turned.moved(stored_.x, stored_.y);
  }

  Pixel at(int32_t x, int32_t y) const {
    if (intersection(kept_, {x, y, 1, 1}).empty()) return 0;
    const Rect place = on_sheet({x, y, 1, 1});
    return sheet_.at(place.x, place.y);
  }

 private:
  const Image& sheet_;
  Rotation rotation_;
  Rect stored_, kept_;
};

struct Span {
  int32_t from = 0, to = 0;
};

bool is_mark(const UprightFrame& frame, int32_t x, int32_t y) {
  const Pixel pixel = frame.at(x, y);
  if (is_nearly(pixel, make_pixel(0, 0, 0, 255))) return true;
  // Android also allows a white border, and red marks for layout bounds.
  if (is_nearly(pixel, without_alpha(pixel)) || is_nearly(pixel, make_pixel(255, 255, 255, 255)) ||
      is_nearly(pixel, make_pixel(255, 0, 0, 255))) {
    return false;
  }
  throw Error(
      "the pixel at {},{} in the nine-patch's border is neither opaque black nor transparent; "
      "correct it, or take .9 out of the file's name",
      x, y);
}

/// The first run of marks in a row or column of the border, counted from the first pixel inside.
std::optional<Span> first_run(const UprightFrame& frame, const Rect& side, std::string_view name,
                              std::vector<std::string>& warnings) {
  std::optional<Span> run;
  bool has_more = false;
  for (int32_t i = 0; i < side.width * side.height; ++i) {
    if (!is_mark(frame, side.x + i % side.width, side.y + i / side.width)) continue;
    if (!run) run = Span{i, i};
    if (run->to == i) ++run->to;
    has_more = run->to <= i;
  }
  if (has_more) {
    warnings.push_back(fmt::format(
        "the nine-patch has several runs of marks on its {} side, and a nine-slice can use only "
        "the first; join them or remove the others",
        name));
  }
  return run;
}

void remove_border(const UprightFrame& frame, Size inner, Region& region) {
  Rect part = intersection(frame.kept(), {1, 1, inner.width, inner.height});
  region.rect = part.empty() ? Rect() : frame.on_sheet(part);
  if (part.empty()) part = {1, 1, 0, 0};
  region.full = part.size() == inner ? std::nullopt : std::optional(inner);
  region.left = part.x - 1;
  region.top = part.y - 1;
}

}  // namespace

std::vector<std::string> read_nine_patch(const Image& sheet, SpriteGeometry& sprite) {
  const Rect stored = sprite.region.rect_in(sheet.size());
  if (stored.right() > sheet.width() || stored.bottom() > sheet.height()) {
    throw Error("the nine-patch reaches outside its image; correct the rect or the image");
  }
  const Size full = sprite.region.full_size_in(sheet.size());
  const int32_t width = full.width - 2;
  const int32_t height = full.height - 2;
  if (width < 1 || height < 1) {
    throw Error(
        "a nine-patch of {}x{} has nothing inside its border; take .9 out of the file's name",
        full.width, full.height);
  }
  const UprightFrame frame(sheet, sprite.region);
  std::vector<std::string> warnings;
  const auto top = first_run(frame, {1, 0, width, 1}, "top", warnings);
  const auto left = first_run(frame, {0, 1, 1, height}, "left", warnings);
  const auto bottom = first_run(frame, {1, height + 1, width, 1}, "bottom", warnings);
  const auto right = first_run(frame, {width + 1, 1, 1, height}, "right", warnings);

  remove_border(frame, {width, height}, sprite.region);
  const Span across = top.value_or(Span{0, width});
  const Span down = left.value_or(Span{0, height});
  if (top || left) sprite.slice = {across.from, down.from, width - across.to, height - down.to};
  if (bottom || right) {
    const Span x = bottom.value_or(across);
    const Span y = right.value_or(down);
    sprite.boxes.push_back({"content", {x.from, y.from, x.to - x.from, y.to - y.from}});
  }
  return warnings;
}

}  // namespace baker
