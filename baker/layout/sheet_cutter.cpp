#include "layout/sheet_cutter.hpp"

#include <algorithm>
#include <array>

#include "layout/levels.hpp"
#include "layout/sprite_image.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {

Cell SheetCutter::cut(const Sprite& sprite, Placement& placement) const {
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
  // A rim is transparent, which bc1 cannot store.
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

bool SheetCutter::check_size(const Sprite& sprite, const Cell& cell) const {
  const PackOptions& options = context_.options.packing;
  const int32_t side = std::max(cell.size.width, cell.size.height);
  if (side <= options.max_size) return true;

  const std::string subject = fmt::format(
      "the sprite {} is {}x{}, which{}{}", excerpt(sprite.name), cell.rect.width, cell.rect.height,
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

void SheetCutter::add_levels(const Sprite& sprite, Image pixels, const Cell& cell, bool is_data,
                             bool is_reduced, std::vector<Image>& images) const {
  if (settings_.format == PageFormat::bc1 && !is_opaque(pixels)) {
    context_.diagnostics.error(
        assets_.locate(sprite.place),
        "the sprite {} is not opaque, and bc1 has no alpha; give it the format bc3 or bc7",
        excerpt(sprite.name));
  }
  const PageSpec spec{cell.size, settings_.format, settings_.mips + 1, true, is_data};
  const AlphaTreatment alpha = context_.options.alpha;
  // Before the edges are repeated, so that the gutter is a copy of what the rect shows.
  if (alpha == AlphaTreatment::bleed || is_reduced) {
    choose_hidden_colours(pixels, {.size = {}, .data = is_data}, alpha);
  }
  std::ranges::move(
      levels_of(with_repeated_edges(std::move(pixels), cell.size, cell.rect), spec, alpha),
      std::back_inserter(images));
}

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

}  // namespace baker
