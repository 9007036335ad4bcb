// A sprite's hash is the sum of pixel * across^x * down^y over its untrimmed frame, modulo a prime.
// Being a sum, it can be found for all sprites in one pass (see row_sweep.hpp), and the zeros that
// trimming took add nothing to it.
#include "read/sprite_hashes.hpp"

#include "format.hpp"
#include "read/row_sweep.hpp"

namespace baker {
namespace {

constexpr uint64_t hash_prime = (uint64_t{1} << 61) - 1;
constexpr uint64_t base_across = 0x1E3779B97F4A7C15;
constexpr uint64_t base_down = 0x0545F4914F6CDD1D;

/// a * b + c, modulo the prime, but perhaps a little above it. Each is below 2^62.
inline uint64_t multiply_add(uint64_t a, uint64_t b, uint64_t c = 0) {
  const XXH128_hash_t product = XXH_mult64to128(a, b);
  const uint64_t sum =
      (product.low64 & hash_prime) + (product.low64 >> 61 | product.high64 << 3) + c;
  return (sum & hash_prime) + (sum >> 61);
}

uint64_t power(uint64_t base, int32_t exponent) {
  uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base = multiply_add(base, base)) {
    if (exponent % 2 != 0) result = multiply_add(result, base);
  }
  return result;
}

/// For each rect, the sum with x counted from its own left side, and y from the page's top.
std::vector<uint64_t> polynomials(const Image& page, std::span<const Rect> rects, bool drawn_only) {
  const Rect bounds = bounds_around(rects);
  std::vector<uint64_t> columns(static_cast<size_t>(bounds.right()));
  const auto total_under = [&](const Rect& rect) {
    uint64_t total = 0;
    for (auto x = static_cast<size_t>(rect.right()); x-- > static_cast<size_t>(rect.x);) {
      total = multiply_add(total, base_across, columns[x]);
    }
    return total % hash_prime;
  };
  std::vector<uint64_t> sums(rects.size());
  sweep_rows(
      rects, [&](size_t i) { sums[i] = hash_prime - total_under(rects[i]); },
      [&](int32_t y) {
        const uint64_t weight = power(base_down, y);
        const Pixel* row = page.row(y).data();
        for (auto x = static_cast<size_t>(bounds.x); x < columns.size(); ++x) {
          columns[x] =
              multiply_add(drawn_only && !is_visible(row[x]) ? 0 : row[x], weight, columns[x]);
        }
      },
      [&](size_t i) { sums[i] += total_under(rects[i]); });
  return sums;
}

}  // namespace

std::vector<uint64_t> hash_sprites(const Image& page, std::span<const atlasbin::Sprite> sprites,
                                   bool drawn_only) {
  std::vector<Rect> rects(sprites.size());
  std::ranges::transform(sprites, rects.begin(),
                         [](const atlasbin::Sprite& sprite) { return rect_of(sprite); });
  std::vector<uint64_t> hashes = polynomials(page, rects, drawn_only);
  for (size_t i = 0; i < sprites.size(); ++i) {
    // Counts from the frame's corner. All are shifted alike, so that no exponent is negative.
    const auto [left, top, width, height] = sprites[i].trim;
    const int32_t rows_down = int32_t{atlasbin::format::max_side} + top - rects[i].y;
    const uint64_t shift = multiply_add(power(base_across, left), power(base_down, rows_down));
    const std::array whole{multiply_add(hashes[i], shift) % hash_prime,
                           static_cast<uint64_t>(width), static_cast<uint64_t>(height)};
    hashes[i] = atlasbin::format::checksum(std::as_bytes(std::span(whole)));
  }
  return hashes;
}

}  // namespace baker
