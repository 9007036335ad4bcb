// An area average, one row of the result at a time: the source rows under it are summed, and then
// the columns under each pixel. Only tables and the four basic operations touch a pixel, so every
// machine gives the same bytes.
#include "image/reduce.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "image/alpha.hpp"

namespace baker {
namespace {

/// Converts between sRGB bytes and linear light from 0 to 65,535, which is fine enough that every
/// byte comes back as it was.
class LinearLight {
 public:
  LinearLight() {
    for (size_t byte = 0; byte < 256; ++byte) {
      of_byte_[byte] = static_cast<float>(light_of(static_cast<double>(byte)));
      const size_t first = byte == 0 ? 0 : light_of(static_cast<double>(byte) - 0.5) / step;
      std::fill(to_byte_.begin() + static_cast<ptrdiff_t>(first), to_byte_.end(), byte);
    }
  }

  float of(uint8_t byte) const { return of_byte_[byte]; }
  uint32_t byte_for(float light) const { return to_byte_[static_cast<uint32_t>(light) / step]; }

 private:
  static constexpr size_t step = 4;

  static size_t light_of(double byte) {
    const double value = byte / 255;
    const double light = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    return static_cast<size_t>(std::lround(light * 65535));
  }

  std::array<float, 256> of_byte_{};
  std::array<uint8_t, 2 * 65536 / step> to_byte_{};  ///< With room for rounding errors.
};

using Sum = std::array<float, 4>;

uint32_t nearest_byte(float value) {
  return static_cast<uint32_t>(static_cast<int32_t>(2 * value) + 1) / 2;
}

/// The source pixels under one pixel of the result, along one axis.
struct Footprint {
  int32_t first = 0, last = 0;
  /// Shares of the whole: of the first pixel, of each one between, and of the last.
  float first_share = 0, share = 0, last_share = 0;

  Footprint(double from, double to)
      : first(static_cast<int32_t>(from)),
        last(static_cast<int32_t>(std::ceil(to)) - 1),
        first_share(static_cast<float>((std::min(first + 1.0, to) - from) / (to - from))),
        share(static_cast<float>(1 / (to - from))),
        last_share(static_cast<float>((to - last) / (to - from))) {}

  float share_of(int32_t pixel) const {
    return pixel == first ? first_share : pixel == last ? last_share : share;
  }
};

/// `to_sum(pixel, share)` gives what a pixel adds, and `to_pixel(sum)` the pixel for a total.
Image average(const Image& source, const PixelEdges& across, const PixelEdges& down, auto to_sum,
              auto to_pixel) {
  std::vector<Footprint> columns;
  for (size_t x = 1; x < across.size(); ++x) columns.emplace_back(across[x - 1], across[x]);
  const int32_t left = columns.front().first;
  std::vector<Sum> sums(static_cast<size_t>(columns.back().last + 1 - left));

  Image result(Size{static_cast<int32_t>(columns.size()), static_cast<int32_t>(down.size() - 1)});
  Pixel* out = result.pixels().data();
  for (size_t y = 1; y < down.size(); ++y) {
    std::ranges::fill(sums, Sum{});
    const Footprint rows(down[y - 1], down[y]);
    for (int32_t row = rows.first; row <= rows.last; ++row) {
      const float share = rows.share_of(row);
      const Pixel* pixel = &source.at(left, row);
      for (Sum& sum : sums) {
        const Sum added = to_sum(*pixel++, share);
        for (size_t i = 0; i < 4; ++i) sum[i] += added[i];
      }
    }
    for (const Footprint& column : columns) {
      Sum total{};
      for (int32_t x = column.first; x <= column.last; ++x) {
        const float share = column.share_of(x);
        for (size_t i = 0; i < 4; ++i) total[i] += share * sums[static_cast<size_t>(x - left)][i];
      }
      *out++ = to_pixel(total);
    }
  }
  return result;
}

Image reduce_data(const Image& source, const PixelEdges& across, const PixelEdges& down) {
  const auto to_sum = [](Pixel pixel, float share) {
    const auto part = [&](uint8_t value) { return share * static_cast<float>(value); };
    return Sum{part(red(pixel)), part(green(pixel)), part(blue(pixel)), part(alpha(pixel))};
  };
  return average(source, across, down, to_sum, [](const Sum& sum) {
    return make_pixel(nearest_byte(sum[0]), nearest_byte(sum[1]), nearest_byte(sum[2]),
                      nearest_byte(sum[3]));
  });
}

Image reduce_straight(const Image& source, const PixelEdges& across, const PixelEdges& down) {
  static const LinearLight light;
  const auto to_sum = [](Pixel pixel, float share) {
    const float weight = share * static_cast<float>(alpha(pixel));
    return Sum{weight * light.of(red(pixel)), weight * light.of(green(pixel)),
               weight * light.of(blue(pixel)), weight};
  };
  return average(source, across, down, to_sum, [](const Sum& sum) {
    if (sum[3] == 0) return Pixel{0};
    const float each = 1 / sum[3];
    return make_pixel(light.byte_for(sum[0] * each), light.byte_for(sum[1] * each),
                      light.byte_for(sum[2] * each), nearest_byte(sum[3]));
  });
}

/// Colour beyond a pixel's alpha is light that it adds, which straight alpha cannot hold.
Pixel added_light(Pixel pixel) {
  const auto beyond = [&](uint32_t value) {
    return value - std::min<uint32_t>(value, alpha(pixel));
  };
  return make_pixel(beyond(red(pixel)), beyond(green(pixel)), beyond(blue(pixel)), 0);
}

Image reduce_premultiplied(const Image& source, const PixelEdges& across, const PixelEdges& down) {
  Image copy = source.copy(source.bounds());
  unpremultiply(copy);
  Image result = reduce_straight(copy, across, down);
  premultiply(result);

  std::ranges::transform(source.pixels(), copy.pixels().begin(), added_light);
  if (bounds_of(copy, copy.bounds(), ~Pixel{0}).empty()) return result;
  const Image light = reduce_data(copy, across, down);
  std::ranges::transform(result.pixels(), light.pixels(), result.pixels().begin(),
                         [](Pixel a, Pixel b) {
                           const auto sum = [&](auto channel) {
                             return std::min<uint32_t>(channel(a) + channel(b), 255);
                           };
                           return make_pixel(sum(red), sum(green), sum(blue), alpha(a));
                         });
  return result;
}

}  // namespace

void append_pixels(PixelEdges& edges, int32_t length, int32_t count) {
  if (edges.empty()) edges.push_back(0);
  const double start = edges.back();
  for (int32_t i = 1; i <= count; ++i) edges.push_back(start + 1.0 * length * i / count);
}

Image reduce(const Image& source, const PixelEdges& across, const PixelEdges& down,
             Channels channels) {
  return channels == Channels::data       ? reduce_data(source, across, down)
         : channels == Channels::straight ? reduce_straight(source, across, down)
                                          : reduce_premultiplied(source, across, down);
}

Image reduce(const Image& source, Size size, Channels channels) {
  PixelEdges across;
  PixelEdges down;
  append_pixels(across, source.width(), size.width);
  append_pixels(down, source.height(), size.height);
  return reduce(source, across, down, channels);
}

}  // namespace baker
