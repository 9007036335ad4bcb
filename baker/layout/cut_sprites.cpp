#include "layout/cut_sprites.hpp"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "image/coverage.hpp"
#include "layout/load_sheets.hpp"
#include "layout/pack.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool has_visible_pixels_outside(const Image& image, std::span<const Rect> rects) {
  return Coverage(rects).any_gap(image.size(), [&](int32_t y, int32_t from, int32_t to) {
    return std::any_of(&image.at(from, y), &image.at(to, y), is_visible);
  });
}

/// Collects small images from all threads, to write them to an empty spool in large pieces.
class Batch {
 public:
  explicit Batch(Spool& spool) : spool_(spool) {}

  /// Returns where the spool has the image after the next flush().
  uint64_t add(const Image& image) {
    constexpr size_t enough_pixels = 1 << 16;
    const std::span<const Pixel> pixels = image.pixels();
    const std::scoped_lock lock(mutex_);
    if (pixels_.size() + pixels.size() > enough_pixels) flush();
    if (pixels.size() > enough_pixels) {
      spool_.append(std::as_bytes(pixels));
    } else {
      pixels_.insert(pixels_.end(), pixels.begin(), pixels.end());
    }
    return std::exchange(size_, size_ + pixels.size_bytes());
  }

  void flush() {
    spool_.append(std::as_bytes(std::span(pixels_)));
    pixels_.clear();
  }

 private:
  Spool& spool_;
  std::mutex mutex_;
  std::vector<Pixel> pixels_;
  uint64_t size_ = 0;
};

Digest digest_of_cutout(const Image& image, Rim rim) {
  const std::array<int32_t, 5> shape{image.width(), rim.left, rim.top, rim.right, rim.bottom};
  return digest_of(image.pixels(), digest_of(std::span<const int32_t>(shape)).low);
}

void check_size(const Assets& assets, const Sprite& sprite, const Cutout& cutout,
                const Context& context) {
  const PackOptions& options = context.options.packing;
  const Size extent = cutout.extent(options.extrude).size();
  if (cutout.part.empty() || std::max(extent.width, extent.height) <= options.max_size) return;

  const std::string subject =
      fmt::format("the sprite {} is {}x{}, which{}", excerpt(sprite.name), cutout.part.width,
                  cutout.part.height,
                  options.extrude == 0 ? "" : fmt::format(" with --extrude {}", options.extrude));
  const Size page = page_size_for(extent, options.power_of_two);
  if (options.max_size_is_given || !assets.sheets[sprite.sheet].loose) {
    context.diagnostics.error(
        assets.locate(sprite.place),
        "{} is too large for a page of {}x{}; raise --max-size or split the sprite", subject,
        options.max_size, options.max_size);
  } else if (std::max(page.width, page.height) > limits::image_side ||
             page.area() > limits::image_pixels) {
    context.diagnostics.error(
        assets.locate(sprite.place),
        "{} needs a page of {}x{}, over the limit of {} a side and 2^28 pixels; split the sprite",
        subject, page.width, page.height, limits::image_side);
  }
}

void cut_copy(const Assets& assets, std::vector<uint32_t> sprites, const Image& image, Batch& batch,
              std::vector<Cutout>& by_sprite, const Context& context) {
  const auto may_trim = [&](const Sprite& sprite) {
    return context.options.packing.trim && !sprite.slice;
  };
  // Sprites that agree in all this are cut once.
  const auto recipe_of = [&](uint32_t id) {
    const Region& region = assets.sprites[id].region;
    return std::tuple(region.rect, region.rotation, region.full, region.left, region.top,
                      may_trim(assets.sprites[id]));
  };
  std::ranges::sort(sprites, {}, recipe_of);
  for (size_t i = 0; i < sprites.size(); ++i) {
    const Sprite& sprite = assets.sprites[sprites[i]];
    Cutout& cutout = by_sprite[sprites[i]];
    if (i > 0 && recipe_of(sprites[i]) == recipe_of(sprites[i - 1])) {
      cutout = by_sprite[sprites[i - 1]];
      check_size(assets, sprite, cutout, context);
      continue;
    }
    const Cutter cutter(image, sprite.region, may_trim(sprite), context.options.alpha);
    cutout = {cutter.part(), sprite.region.full_size_in(image.size()), cutter.rim(), {}, 0};
    check_size(assets, sprite, cutout, context);
    if (cutout.part.empty() || !context.has_no_errors()) continue;
    const Image pixels = cutter.pixels();
    cutout.digest = digest_of_cutout(pixels, cutout.rim);
    cutout.spool_offset = batch.add(pixels);
  }
}

}  // namespace

Cutouts cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                    const Context& context) {
  Cutouts cutouts{std::vector<Cutout>(assets.sprites.size()), {}};
  std::vector<char> cropped(assets.sheets.size());
  Batch batch(spool);
  load_sheets(assets, sheets, context, [&](uint32_t sheet, const SheetCopy& copy, Image image) {
    // Keys change nothing outside the sprites, so any copy will do.
    if (!assets.sheets[sheet].loose && cropped[sheet] == 0 &&
        has_visible_pixels_outside(image,
                                   rects_of(assets, assets.sheets[sheet].sprites, image.size()))) {
      cropped[sheet] = 1;
    }
    cut_copy(assets, copy.sprites, image, batch, cutouts.by_sprite, context);
  });
  batch.flush();
  for (const uint32_t sheet : sheets) {
    if (cropped[sheet] != 0) cutouts.cropped_sheets.push_back(assets.sheets[sheet].name);
  }
  std::ranges::sort(cutouts.cropped_sheets);
  return cutouts;
}

}  // namespace baker
