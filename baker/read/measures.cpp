#include "read/measures.hpp"

#include <algorithm>
#include <cmath>

namespace baker {
namespace {

using Lengths = std::vector<double>;

/// Floats err in proportion to the largest length that went into them.
double extent_of(const atlasbin::Sprite& sprite, double value) {
  const auto [width, height] = sprite.drawn_size();
  return std::max({double{width}, double{height}, std::abs(value), 1e-6});
}

/// Rounds `value` at the decimal place where `extent` has that many significant digits.
double to_digits(double value, double extent, int digits) {
  const double factor = std::pow(10.0, std::max(0.0, digits - std::ceil(std::log10(extent))));
  return std::round(value * factor) / factor + 0.0;  // Adding 0 turns -0 into 0.
}

/// Drops the noise of floats, so that 3 does not show as 2.9999998.
Lengths tidied(const atlasbin::Sprite& sprite, Lengths numbers) {
  for (double& number : numbers) number = to_digits(number, extent_of(sprite, number), 6);
  return numbers;
}

/// Drawn units to a page pixel, across and down.
std::pair<double, double> units_of(const atlasbin::Sprite& sprite) {
  const auto along = [&](double drawn, int32_t pixels) {
    return pixels != 0 ? drawn / pixels : 1.0 / sprite.scale;
  };
  return {along(sprite.drawn_size().width, sprite.trim.full_width),
          along(sprite.drawn_size().height, sprite.trim.full_height)};
}

/// `pixels` are lengths across and down in turn.
Lengths in_units(const atlasbin::Sprite& sprite, std::initializer_list<int32_t> pixels) {
  const auto [across, down] = units_of(sprite);
  Lengths numbers;
  for (const int32_t length : pixels) {
    numbers.push_back(length * (numbers.size() % 2 == 0 ? across : down));
  }
  return numbers;
}

Value size_in_units(SpriteIn in, Precision precision) {
  const auto [width, height] = in.sprite.drawn_size();
  if (precision == Precision::exact) return tidied(in.sprite, {width, height});
  return Lengths{1.0 * in.sprite.size.width, 1.0 * in.sprite.size.height};
}

Value origin_in_units(SpriteIn in, Precision /*precision*/) {
  const auto [across, down] = units_of(in.sprite);
  return tidied(in.sprite, {in.sprite.origin.x * across, in.sprite.origin.y * down});
}

Value slice_in_units(SpriteIn in, Precision precision) {
  const auto whole = in.file.slice(in.sprite);
  if (!whole) return {};
  const auto [left, top, right, bottom] = *in.file.drawn_slice(in.sprite);
  return tidied(in.sprite,
                precision == Precision::exact
                    ? Lengths{left, top, right, bottom}
                    : in_units(in.sprite, {whole->left, whole->top, whole->right, whole->bottom}));
}

Value boxes_in_units(SpriteIn in, Precision precision) {
  const auto [across, down] = units_of(in.sprite);
  // Drawn there, the sprite has its corner at 0, 0.
  const auto at_x = static_cast<float>(in.sprite.origin.x * across);
  const auto at_y = static_cast<float>(in.sprite.origin.y * down);
  NamedRects rects;
  for (const auto& [name, whole] : in.file.boxes(in.sprite)) {
    const auto [x, y, width, height] = *in.file.box_quad({in.sprite.id}, name, at_x, at_y);
    rects.emplace(name, tidied(in.sprite, precision == Precision::exact
                                              ? Lengths{x, y, width, height}
                                              : in_units(in.sprite, {whole.x, whole.y, whole.width,
                                                                     whole.height})));
  }
  return rects.empty() ? Value() : Value(std::move(rects));
}

bool numbers_are_close(const Lengths& a, const Lengths& b, const atlasbin::Sprite& sprite) {
  return std::ranges::equal(a, b, [&](double one, double other) {
    return !(std::abs(one - other) > 2e-5 * extent_of(sprite, one));
  });
}

}  // namespace

const Measure drawn_size{"drawn_size", "size", size_in_units};
const Measure drawn_origin{"drawn_origin", "origin", origin_in_units};
const Measure drawn_slice{"drawn_slice", "slice", slice_in_units};
const Measure drawn_boxes{"drawn_boxes", "boxes", boxes_in_units};

Value if_rounded(SpriteIn in, const Measure& measure) {
  Value exact = measure.value(in, Precision::exact);
  if (are_close(exact, measure.value(in, Precision::whole), in.sprite)) return {};
  return exact;
}

bool are_close(const Value& a, const Value& b, const atlasbin::Sprite& sprite) {
  if (a.index() != b.index()) return false;
  if (const auto* numbers = std::get_if<Lengths>(&a)) {
    return numbers_are_close(*numbers, std::get<Lengths>(b), sprite);
  }
  const auto* rects = std::get_if<NamedRects>(&a);
  return rects == nullptr ||
         std::ranges::equal(*rects, std::get<NamedRects>(b),
                            [&](const auto& one, const auto& other) {
                              return one.first == other.first &&
                                     numbers_are_close(one.second, other.second, sprite);
                            });
}

std::optional<double> density_of(SpriteIn in) {
  const auto [width, height] = in.sprite.drawn_size();
  const int32_t across = in.sprite.trim.full_width;
  const int32_t down = in.sprite.trim.full_height;
  if (width <= 0 || height <= 0 || across == 0 || down == 0) return std::nullopt;
  // Reducing rounds each side to whole pixels, or each of a nine-slice's three strips. So each side
  // gives a range of densities, and the sprite is in shape if the two ranges meet.
  const double slack = in.file.slice(in.sprite) ? 3 : 1;
  const double least = std::max((across - slack) / width, (down - slack) / height);
  const double most = std::min((across + slack) / width, (down + slack) / height);
  if (least >= most) return std::nullopt;
  const double density = width >= height ? across / double{width} : down / double{height};
  return to_digits(density, density, 4);
}

bool are_two_resolutions(SpriteIn a, SpriteIn b) {
  const atlasbin::Trim& one = a.sprite.trim;
  const atlasbin::Trim& other = b.sprite.trim;
  if ((one.full_width == other.full_width && one.full_height == other.full_height) ||
      !are_close(size_in_units(a, Precision::exact), size_in_units(b, Precision::exact),
                 a.sprite)) {
    return false;
  }
  const std::optional<double> first = density_of(a);
  const std::optional<double> second = density_of(b);
  if (!first || !second || *first == *second) return false;
  // A stretched sprite whose rect gained a column has not been scaled, so each side must have
  // changed, unless it is too short to.
  const double change = std::abs(*second / *first - 1);
  const auto follows = [&](int32_t was, int32_t is) { return was != is || was * change < 1; };
  return follows(one.full_width, other.full_width) && follows(one.full_height, other.full_height);
}

}  // namespace baker
