#include "layout/repack.hpp"

#include <algorithm>

#include "image/alpha.hpp"
#include "layout/cut_sprites.hpp"
#include "layout/pack.hpp"

namespace baker {
namespace {

/// The distinct images among the cutouts.
struct Pieces {
  std::vector<Cutout> cutouts;
  std::vector<std::optional<size_t>> of_sprite;  ///< Unset for a sprite without pixels.
};

/// They come in order of first use, so that threads leave no trace and related images stay
/// together.
Pieces distinct_pieces(const std::vector<Cutout>& cutouts) {
  std::vector<std::pair<Digest, size_t>> by_digest;
  for (size_t sprite = 0; sprite < cutouts.size(); ++sprite) {
    if (cutouts[sprite].size.area() != 0) by_digest.emplace_back(cutouts[sprite].digest, sprite);
  }
  std::ranges::sort(by_digest);
  std::vector<std::optional<size_t>> first_twin(cutouts.size());
  for (size_t i = 0, first = 0; i < by_digest.size(); ++i) {
    if (by_digest[i].first != by_digest[first].first) first = i;
    first_twin[by_digest[i].second] = by_digest[first].second;
  }

  Pieces pieces{{}, std::vector<std::optional<size_t>>(cutouts.size())};
  for (size_t sprite = 0; sprite < cutouts.size(); ++sprite) {
    const std::optional<size_t> twin = first_twin[sprite];
    if (!twin) continue;
    pieces.of_sprite[sprite] = *twin == sprite ? pieces.cutouts.size() : pieces.of_sprite[*twin];
    if (*twin == sprite) pieces.cutouts.push_back(cutouts[sprite]);
  }
  return pieces;
}

/// Surrounds `rect` with a ring of its own edge pixels, of which `mask` keeps some channels.
void repeat_edges(Image& page, const Rect& rect, Pixel mask) {
  const int32_t left = std::max(rect.x - 1, 0);
  const int32_t right = std::min(rect.right(), page.width() - 1);
  for (int32_t y = rect.y; y < rect.bottom(); ++y) {
    if (left < rect.x) page.at(left, y) = page.at(rect.x, y) & mask;
    if (right == rect.right()) page.at(right, y) = page.at(right - 1, y) & mask;
  }
  for (int32_t x = left; x <= right; ++x) {
    if (rect.y > 0) page.at(x, rect.y - 1) = page.at(x, rect.y) & mask;
    if (rect.bottom() < page.height()) {
      page.at(x, rect.bottom()) = page.at(x, rect.bottom() - 1) & mask;
    }
  }
}

void draw_piece(Image& page, Rect rect, const Image& pixels, const PackOptions& options,
                AlphaTreatment alpha) {
  page.paste(pixels, pixels.bounds(), rect.x, rect.y);
  for (int32_t ring = 0; ring < options.extrude; ++ring) {
    repeat_edges(page, rect, ~Pixel{0});
    rect = {rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
  }
  // Filtering reads one pixel past the edge, and transparent black there would show as a dark
  // fringe. With less padding than this, that pixel is not this sprite's alone.
  if (options.padding >= 2 && alpha != AlphaTreatment::premultiply) {
    repeat_edges(page, rect, without_alpha(~Pixel{0}));
  }
}

/// Names of one length sort in the pages' own order.
std::string page_name(size_t page, size_t page_count) {
  return fmt::format("packed-{:0{}}.png", page,
                     std::max<size_t>(3, std::to_string(page_count).size()));
}

}  // namespace

void repack(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
            const Job& job, Layout& layout) {
  const PackOptions& options = job.options.packing;
  Spool spool;
  const Cutouts cutouts = cut_sprites(assets, sheets, spool, job);
  if (job.diagnostics.failed()) return;
  const Pieces pieces = distinct_pieces(cutouts.by_sprite);

  std::vector<Size> sizes(pieces.cutouts.size());
  std::ranges::transform(pieces.cutouts, sizes.begin(), [&](const Cutout& cutout) {
    return Size{cutout.size.width + 2 * options.extrude, cutout.size.height + 2 * options.extrude};
  });
  std::vector<PackedPage> pages = pack(sizes, options);
  // Even a sprite without pixels needs a page to refer to.
  if (pages.empty() && !assets.sprites.empty()) pages.push_back({{1, 1}, {}});

  const size_t first_page = layout.pages.size();
  layout.pages.resize(first_page + pages.size());
  std::vector<Placement> of_piece(sizes.size());
  job.run("pages", pages.size(), [&](size_t number) {
    Image page(pages[number].size);
    for (const auto& [piece, x, y] : pages[number].spots) {
      const Cutout& cutout = pieces.cutouts[piece];
      Image pixels(cutout.size);
      spool.read(cutout.spool_offset, std::as_writable_bytes(pixels.pixels()));
      of_piece[piece].page = static_cast<uint32_t>(first_page + number);
      of_piece[piece].rect = {x + options.extrude, y + options.extrude, pixels.width(),
                              pixels.height()};
      draw_piece(page, of_piece[piece].rect, pixels, options, job.options.alpha);
    }
    if (job.options.alpha == AlphaTreatment::bleed) bleed(page);
    layout.pages[first_page + number] = {page_name(number, pages.size()), page.size(), store(page)};
  });

  for (const uint32_t sheet : sheets) {
    for (const uint32_t id : assets.sheets[sheet].sprites) {
      const auto piece = pieces.of_sprite[id];
      const Placement spot = piece ? of_piece[*piece] : Placement();
      const Cutout& cutout = cutouts.by_sprite[id];
      layout.placements[id] = {spot.page, spot.rect, cutout.left, cutout.top, cutout.full};
    }
  }
  PackingSummary& summary = layout.packing.emplace(PackingSummary{0, 0, cutouts.cropped_sheets});
  for (const Size size : sizes) summary.sprite_pixels += size.area();
  for (const PackedPage& page : pages) summary.page_pixels += page.size.area();
}

}  // namespace baker
