#include "layout/cut_sprites.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <utility>

#include "image/alpha.hpp"
#include "image/coverage.hpp"
#include "layout/levels.hpp"
#include "layout/load_sheets.hpp"
#include "layout/sheet_cache.hpp"
#include "layout/sprite_image.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool has_visible_pixels_outside(const Image& image, std::span<const Rect> rects) {
  return Coverage(rects).any_gap(image.size(), [&](int32_t y, int32_t from, int32_t to) {
    return std::any_of(&image.at(from, y), &image.at(to, y), is_visible);
  });
}

/// Collects small images from all threads, to write them to a spool in few calls.
class SpoolBuffer {
 public:
  explicit SpoolBuffer(Spool& spool) : spool_(spool), size_(spool.append({})) {}

  /// Returns where the spool has the images, one after another, after the next flush().
  uint64_t add(std::span<const Image> images) {
    constexpr size_t enough_pixels = 1 << 16;
    const std::scoped_lock lock(mutex_);
    const uint64_t offset = size_;
    for (const Image& image : images) {
      const std::span<const Pixel> pixels = image.pixels();
      if (pixels_.size() + pixels.size() > enough_pixels) flush();
      if (pixels.size() > enough_pixels) {
        spool_.append(std::as_bytes(pixels));
      } else {
        pixels_.insert(pixels_.end(), pixels.begin(), pixels.end());
      }
      size_ += pixels.size_bytes();
    }
    return offset;
  }

  void flush() {
    spool_.append(std::as_bytes(std::span(pixels_)));
    pixels_.clear();
  }

 private:
  Spool& spool_;
  std::mutex mutex_;
  std::vector<Pixel> pixels_;
  uint64_t size_;
};

/// Cuts the sprites of one copy of a sheet.
class SheetCutter {
 public:
  SheetCutter(const Assets& assets, const LoadedSheet& loaded, SpoolBuffer& spool,
              const Context& context)
      : assets_(assets),
        loaded_(loaded),
        sheet_(assets.sheets[loaded.sheet]),
        settings_(*sheet_.settings),
        spool_(spool),
        context_(context) {}

  /// Sprites that agree in this are cut once.
  auto recipe_of(uint32_t id) const {
    const Sprite& sprite = assets_.sprites[id];
    const Region& region = sprite.region;
    return std::tie(region.rect, region.rotation, region.full, region.left, region.top,
                    sprite.slice, sprite.size, sprite.density);
  }

  Cell cut(const Sprite& sprite, Placement& placement) const {
    const Size source_full = sprite.region.full_size_in(loaded_.image.size());
    const std::optional<Reduction> reduction =
        settings_.resolution ? plan_reduction(sprite, source_full, *settings_.resolution)
                             : std::nullopt;
    const auto image_in = [&](const Image& sheet, bool is_data) {
      SpriteImage image(sheet, sprite.region, channels_of(is_data, context_.options.alpha));
      if (reduction) image.reduce_by(*reduction);
      return image;
    };

    const SpriteImage colour = image_in(loaded_.image, settings_.data);
    const bool may_trim =
        settings_.trim && !sprite.slice && !settings_.data && settings_.format != PageFormat::bc1;
    const auto [part, rim] = may_trim ? colour.trimmed() : colour.whole();
    Cell cell;
    if (!part.empty()) cell = {shape_cell(part, rim, settings_, context_.options.packing), {}};
    placement = {0,
                 cell.rect,
                 part.x,
                 part.y,
                 colour.full_size(),
                 source_full,
                 reduction ? reduction->slice : std::nullopt};
    if (part.empty() || !check_size(sprite, cell)) return cell;

    std::vector<Image> images;
    add_levels(sprite, colour.crop(part), cell, settings_.data, reduction.has_value(), images);
    for (size_t suffix = 0; suffix < loaded_.companions.size(); ++suffix) {
      const std::optional<Image>& companion = loaded_.companions[suffix];
      if (!companion) continue;
      cell.companions |= static_cast<uint8_t>(1U << suffix);
      add_levels(sprite, image_in(*companion, true).crop(part), cell, true, false, images);
    }
    if (!context_.has_no_errors()) return cell;
    cell.digest = digest_of_cell(cell, images);
    cell.spool_offset = spool_.add(images);
    return cell;
  }

  /// Reports a cell that no page can hold.
  bool check_size(const Sprite& sprite, const Cell& cell) const {
    const PackOptions& options = context_.options.packing;
    const int32_t side = std::max(cell.size.width, cell.size.height);
    if (side <= options.max_size) return true;

    const std::string subject = fmt::format(
        "the sprite {} is {}x{}, which{}{}", excerpt(sprite.name), cell.rect.width,
        cell.rect.height,
        settings_.extrude == 0 ? "" : fmt::format(" with --extrude {}", settings_.extrude),
        alignment_of(settings_) == 1
            ? ""
            : fmt::format(" as a multiple of {} for its format and mips", alignment_of(settings_)));
    if (options.max_size_is_given || !sheet_.loose) {
      context_.diagnostics.error(
          assets_.locate(sprite.place),
          "{} is too large for a page of {}x{}; raise --max-size or split the sprite", subject,
          options.max_size, options.max_size);
    } else if (side > limits::image_side || cell.size.area() > limits::image_pixels) {
      context_.diagnostics.error(
          assets_.locate(sprite.place),
          "{} needs a page of {}x{}, over the limit of {} a side and 2^28 pixels; split the sprite",
          subject, cell.size.width, cell.size.height, limits::image_side);
    } else {
      return true;
    }
    return false;
  }

 private:
  /// Makes the cell's images from the pixels of its rect.
  void add_levels(const Sprite& sprite, Image pixels, const Cell& cell, bool is_data,
                  bool is_reduced, std::vector<Image>& images) const {
    if (settings_.format == PageFormat::bc1 && !is_opaque(pixels)) {
      context_.diagnostics.error(
          assets_.locate(sprite.place),
          "the sprite {} is not opaque, and bc1 has no alpha; give it the format bc3 or bc7",
          excerpt(sprite.name));
    }
    const PageSpec spec{cell.size, settings_.format, settings_.mips + 1, true, is_data};
    const AlphaTreatment alpha = context_.options.alpha;
    if (alpha == AlphaTreatment::bleed || is_reduced) {
      choose_hidden_colours(pixels, {.size = {}, .data = is_data}, alpha);
    }
    std::ranges::move(
        levels_of(with_repeated_edges(std::move(pixels), cell.size, cell.rect), spec, alpha),
        std::back_inserter(images));
  }

  const Assets& assets_;
  const LoadedSheet& loaded_;
  const Sheet& sheet_;
  const SheetSettings& settings_;
  SpoolBuffer& spool_;
  const Context& context_;
};

/// A sheet's record in the cache has one for each of its sprites.
struct CutRecord {
  Cell cell;
  Placement placement;
  bool is_sheet_cropped = false;
};

}  // namespace

Digest digest_of_cell(const Cell& cell, std::span<const Image> images) {
  const auto [x, y, width, height] = cell.rect;
  const auto [left, top, right, bottom] = cell.rim;
  const auto shape =
      std::to_array<int32_t>({cell.size.width, x, y, width, height, left, top, right, bottom,
                              cell.borrows_gutter, cell.needs_own_page, cell.companions});
  Digest digest = digest_of(std::span<const int32_t>(shape));
  for (const Image& image : images) digest = digest_of(image.pixels(), digest.low);
  return digest;
}

CutSprites cut_sprites(const Assets& assets, std::span<const uint32_t> sheets, Spool& spool,
                       std::span<Placement> placements, SheetCache* cache, const Context& context) {
  CutSprites cut{std::vector<Cell>(assets.sprites.size()), {}};
  std::vector<char> cropped(assets.sheets.size());
  std::vector<uint32_t> to_load;
  for (const uint32_t sheet : sheets) {
    const auto record = cache != nullptr ? cache->find<CutRecord>(sheet) : std::vector<CutRecord>();
    if (record.empty()) to_load.push_back(sheet);
    for (size_t i = 0; i < record.size(); ++i) {
      const uint32_t id = assets.sheets[sheet].sprites[i];
      cut.cells[id] = record[i].cell;
      cut.cells[id].spool_offset = not_spooled;
      placements[id] = record[i].placement;
      cropped[sheet] = record[i].is_sheet_cropped ? 1 : 0;
    }
  }

  SpoolBuffer buffer(spool);
  load_sheets(assets, to_load, context, [&](const LoadedSheet& loaded) {
    const Sheet& sheet = assets.sheets[loaded.sheet];
    // Keys change nothing outside the sprites, so any copy will do.
    if (!sheet.loose && cropped[loaded.sheet] == 0 &&
        has_visible_pixels_outside(loaded.image,
                                   rects_of(assets, sheet.sprites, loaded.image.size()))) {
      cropped[loaded.sheet] = 1;
    }
    const SheetCutter cutter(assets, loaded, buffer, context);
    std::vector<uint32_t> ids = loaded.copy.sprites;
    std::ranges::sort(ids, {}, [&](uint32_t id) { return cutter.recipe_of(id); });
    for (size_t i = 0; i < ids.size(); ++i) {
      const uint32_t id = ids[i];
      if (i == 0 || cutter.recipe_of(id) != cutter.recipe_of(ids[i - 1])) {
        cut.cells[id] = cutter.cut(assets.sprites[id], placements[id]);
        continue;
      }
      cut.cells[id] = cut.cells[ids[i - 1]];
      placements[id] = placements[ids[i - 1]];
      cutter.check_size(assets.sprites[id], cut.cells[id]);
    }
  });
  buffer.flush();

  for (const uint32_t sheet : cache != nullptr ? std::span(to_load) : std::span<uint32_t>()) {
    std::vector<CutRecord> record;
    for (const uint32_t id : assets.sheets[sheet].sprites) {
      record.push_back({cut.cells[id], placements[id], cropped[sheet] != 0});
    }
    cache->note(sheet, record);
  }
  for (const uint32_t sheet : sheets) {
    if (cropped[sheet] != 0) cut.cropped_sheets.push_back(assets.sheets[sheet].name);
  }
  std::ranges::sort(cut.cropped_sheets);
  return cut;
}

void spool_cells(std::span<Cell* const> wanted, const Assets& assets, const CutSprites& cut,
                 Spool& spool, const Context& context) {
  if (wanted.empty()) return;
  struct Source {
    std::optional<uint32_t> sprite;
    uint64_t spool_offset = not_spooled;
  };
  std::map<Digest, Source> sources;
  for (const Cell* cell : wanted) sources[cell->digest] = {};
  std::set<uint32_t> sheets;
  for (uint32_t id = 0; id < cut.cells.size(); ++id) {
    const auto source = sources.find(cut.cells[id].digest);
    if (source == sources.end() || source->second.sprite) continue;
    source->second.sprite = id;
    sheets.insert(assets.sprites[id].sheet);
  }

  SpoolBuffer buffer(spool);
  load_sheets(assets, std::vector(sheets.begin(), sheets.end()), context,
              [&](const LoadedSheet& loaded) {
                const SheetCutter cutter(assets, loaded, buffer, context);
                for (const uint32_t id : loaded.copy.sprites) {
                  const auto source = sources.find(cut.cells[id].digest);
                  if (source == sources.end() || source->second.sprite != id) continue;
                  Placement known;
                  const Cell cell = cutter.cut(assets.sprites[id], known);
                  if (cell.digest == source->first) source->second.spool_offset = cell.spool_offset;
                }
              });
  buffer.flush();
  for (Cell* cell : wanted) {
    cell->spool_offset = sources[cell->digest].spool_offset;
    if (cell->spool_offset == not_spooled) throw CacheFault();
  }
}

}  // namespace baker
