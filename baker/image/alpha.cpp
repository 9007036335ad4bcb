#include "image/alpha.hpp"

#include <algorithm>
#include <tuple>

#include "image/coverage.hpp"

namespace baker {
namespace {

// bleed() is a chamfer distance transform: two sweeps hand each pixel the colour of the neighbour
// that is nearest to a visible pixel. Steps of 5 and 7 come within 8% of the true distance.
constexpr uint32_t straight_step = 5;
constexpr uint32_t diagonal_step = 7;
constexpr uint32_t unreached = 1U << 30;

/// Lets each pixel take over from the four neighbours that the sweep has passed. `forward` is 1 for
/// reading order and -1 for its reverse.
void sweep(Image& image, std::vector<uint32_t>& distances, int32_t forward) {
  const int32_t width = image.width();
  const int32_t first_x = forward > 0 ? 0 : width - 1;
  const int32_t first_y = forward > 0 ? 0 : image.height() - 1;
  Pixel* pixels = image.pixels().data();
  uint32_t* distance = distances.data();
  for (int32_t y = first_y; y >= 0 && y < image.height(); y += forward) {
    for (int32_t x = first_x; x >= 0 && x < width; x += forward) {
      const ptrdiff_t here = ptrdiff_t{y} * width + x;
      if (distance[here] == 0) continue;
      ptrdiff_t nearest = here;
      uint32_t shortest = distance[here];
      const auto consider = [&](ptrdiff_t there, uint32_t step) {
        nearest = distance[there] + step < shortest ? there : nearest;
        shortest = std::min(shortest, distance[there] + step);
      };
      if (x != first_x) consider(here - forward, straight_step);
      if (y != first_y) {
        const ptrdiff_t behind = here - ptrdiff_t{forward} * width;
        consider(behind, straight_step);
        if (x > 0) consider(behind - 1, diagonal_step);
        if (x < width - 1) consider(behind + 1, diagonal_step);
      }
      distance[here] = shortest;
      pixels[here] = without_alpha(pixels[nearest]);
    }
  }
}

/// Copies the pixels that none of the rects holds.
void paste_around(Image& image, const Image& source, std::span<const Rect> rects) {
  Coverage(rects).for_each_gap(image.size(), [&](int32_t y, int32_t from, int32_t to) {
    image.paste(source, {from, y, to - from, 1}, from, y);
  });
}

/// Gives colours to the hidden pixels that lie in no sprite.
void bleed_around(Image& image, std::span<const Rect> sprites) {
  const auto has_transparency = [&](int32_t y, int32_t from, int32_t to) {
    return !std::all_of(&image.at(from, y), &image.at(to, y), is_visible);
  };
  if (!Coverage(sprites).any_gap(image.size(), has_transparency)) return;
  Image whole = image.copy(image.bounds());
  bleed(whole);
  paste_around(image, whole, sprites);
}

/// Bleeds inside the sprites as if they were one, and takes no colour from outside them.
void bleed_as_one(Image& image, std::span<const Rect> sprites) {
  if (sprites.empty()) return;
  Image alone = image.copy(image.bounds());
  paste_around(alone, Image(image.size()), sprites);
  bleed(alone);
  paste_around(alone, image, sprites);
  image = std::move(alone);
}

}  // namespace

void bleed(Image& image) {
  std::vector<uint32_t> distances(image.pixels().size());
  std::ranges::transform(image.pixels(), distances.begin(),
                         [](Pixel pixel) { return is_visible(pixel) ? 0 : unreached; });
  sweep(image, distances, 1);
  sweep(image, distances, -1);
}

void bleed(Image& image, std::vector<Rect> sprites) {
  constexpr size_t most_layers = 8;
  std::ranges::sort(sprites, {},
                    [](const Rect& rect) { return std::tuple(rect.size().area(), rect); });
  sprites.erase(std::unique(sprites.begin(), sprites.end()), sprites.end());
  size_t separate = 0;
  for (size_t area = 0; separate < sprites.size() && area < most_layers * image.size().area();) {
    area += sprites[separate++].size().area();
  }

  // From the largest area to the smallest, so that the smallest sprite has the last word.
  bleed_around(image, sprites);
  bleed_as_one(image, std::span(sprites).subspan(separate));
  while (separate > 0) {
    const Rect& rect = sprites[--separate];
    Image sprite = image.copy(rect);
    bleed(sprite);
    image.paste(sprite, sprite.bounds(), rect.x, rect.y);
  }
}

void premultiply(Image& image) {
  for (Pixel& pixel : image.pixels()) {
    const auto scaled = [&](uint32_t channel) { return (channel * alpha(pixel) + 127) / 255; };
    pixel = make_pixel(scaled(red(pixel)), scaled(green(pixel)), scaled(blue(pixel)), alpha(pixel));
  }
}

void unpremultiply(Image& image) {
  for (Pixel& pixel : image.pixels()) {
    const uint32_t opacity = alpha(pixel);
    if (opacity == 255) continue;
    const auto scaled = [&](uint32_t channel) {
      return opacity == 0 ? 0 : std::min((channel * 255 + opacity / 2) / opacity, 255U);
    };
    pixel = make_pixel(scaled(red(pixel)), scaled(green(pixel)), scaled(blue(pixel)), opacity);
  }
}

}  // namespace baker
