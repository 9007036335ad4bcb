#include "layout/cut_sprites.hpp"

#include <algorithm>

#include "image/coverage.hpp"
#include "layout/load_sheets.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool has_visible_pixels_outside(const Image& image, std::span<const Rect> rects) {
  return Coverage(rects).any_gap(image.size(), [&](int32_t y, int32_t from, int32_t to) {
    return std::any_of(&image.at(from, y), &image.at(to, y), is_visible);
  });
}

/// Collects small cutouts, to write to the spool in large pieces.
class Batch {
 public:
  explicit Batch(Spool& spool) : spool_(spool) {}

  /// `cutout` gets its digest now, and its place in the spool by the next flush().
  void add(Cutout& cutout, const Image& image, const Rect& part) {
    constexpr size_t enough_pixels = 1 << 16;
    const size_t start = pixels_.size();
    for (int32_t y = part.y; y < part.bottom(); ++y) {
      pixels_.insert(pixels_.end(), &image.at(part.x, y), &image.at(part.right(), y));
    }
    cutout.digest = digest_of(std::span(pixels_).subspan(start), static_cast<uint64_t>(part.width));
    cutout.spool_offset = start * sizeof(Pixel);
    waiting_.push_back(&cutout);
    if (pixels_.size() >= enough_pixels) flush();
  }

  void flush() {
    const uint64_t offset = spool_.append(std::as_bytes(std::span(pixels_)));
    for (Cutout* cutout : waiting_) cutout->spool_offset += offset;
    waiting_.clear();
    pixels_.clear();
  }

 private:
  Spool& spool_;
  std::vector<Pixel> pixels_;
  std::vector<Cutout*> waiting_;
};

void cut_copy(const Assets& assets, std::vector<uint32_t> sprites, const Image& image, Spool& spool,
              std::vector<Cutout>& by_sprite, const Job& job) {
  const PackOptions& options = job.options.packing;
  const auto rect_of = [&](uint32_t id) { return assets.sprites[id].region.rect_in(image.size()); };
  std::ranges::sort(sprites, {}, rect_of);
  const auto repeats_last = [&](size_t i) {
    return i > 0 && rect_of(sprites[i]) == rect_of(sprites[i - 1]);
  };
  Batch batch(spool);
  for (size_t i = 0; i < sprites.size(); ++i) {
    if (repeats_last(i)) continue;
    const Rect whole = rect_of(sprites[i]);
    const Rect part = options.trim ? visible_bounds(image, whole) : whole;
    Cutout& cutout = by_sprite[sprites[i]];
    cutout = {part.size(), part.x - whole.x, part.y - whole.y, whole.size(), {}, 0};
    if (!part.empty() && !job.diagnostics.failed()) batch.add(cutout, image, part);
  }
  batch.flush();

  for (size_t i = 0; i < sprites.size(); ++i) {
    Cutout& cutout = by_sprite[sprites[i]];
    if (repeats_last(i)) cutout = by_sprite[sprites[i - 1]];
    const auto [width, height] = cutout.size;
    if (cutout.size.area() == 0 ||
        std::max(width, height) + 2 * options.extrude <= options.max_size) {
      continue;
    }
    const Sprite& sprite = assets.sprites[sprites[i]];
    job.diagnostics.error(
        assets.locate(sprite.place),
        "the sprite {} is {}x{}, which with --extrude {} is too large for a page of {}x{}; "
        "raise --max-size or split the sprite",
        excerpt(sprite.name), width, height, options.extrude, options.max_size, options.max_size);
  }
}

}  // namespace

Cutouts cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                    const Job& job) {
  Cutouts cutouts{std::vector<Cutout>(assets.sprites.size()), {}};
  std::vector<char> cropped(assets.sheets.size());
  load_sheets(assets, sheets, job, [&](uint32_t sheet, const SheetCopy& copy, Image image) {
    // Keys change nothing outside the sprites, so any copy will do.
    if (cropped[sheet] == 0 &&
        has_visible_pixels_outside(image,
                                   rects_of(assets, assets.sheets[sheet].sprites, image.size()))) {
      cropped[sheet] = 1;
    }
    cut_copy(assets, copy.sprites, image, spool, cutouts.by_sprite, job);
  });
  for (const uint32_t sheet : sheets) {
    if (cropped[sheet] != 0) cutouts.cropped_sheets.push_back(assets.sheets[sheet].name);
  }
  std::ranges::sort(cutouts.cropped_sheets);
  return cutouts;
}

}  // namespace baker
