// A band of a packed page follows from the cells that touch it and their places, so the cache can
// be asked for it before any pixel is at hand. Only the cells of the bands that it lacks are
// wanted. In a GPU's format, the cache also has each cell's texel blocks, which are right wherever
// it moves.
#include "layout/cached_pages.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "cache/cache.hpp"
#include "cache/key.hpp"

namespace baker {
namespace {

/// Calls `visit` with the number of each band, and each cell that may draw in it.
void for_each_cell_in_band(const PageToDraw& drawn, std::span<const Band> bands, auto visit) {
  for (const PlacedCell& placed : drawn.page->cells) {
    const Cell& cell = drawn.family->cells[placed.cell];
    const int32_t gutter = cell.borrows_gutter ? 1 : 0;
    for (int32_t level = 0; level < drawn.page->levels; ++level) {
      const int32_t top = (placed.y >> level) - gutter;
      const int32_t bottom = ((placed.y + cell.size.height) >> level) + gutter;
      auto band = std::ranges::partition_point(bands, [&](const Band& above) {
        return std::pair(above.level, above.y + above.size.height) <= std::pair(level, top);
      });
      for (; band != bands.end() && band->level == level && band->y < bottom; ++band) {
        visit(static_cast<size_t>(band - bands.begin()), placed);
      }
    }
  }
}

std::vector<Digest> keys_of_bands(const PageToDraw& drawn, std::span<const Band> bands) {
  const PageSpec spec = drawn.spec();
  std::vector<Key> keys;
  for (const Band& band : bands) {
    keys.emplace_back("band of cells")
        .add(spec.format, spec.data, drawn.companion, drawn.page->has_room_for_gutters, band);
  }
  for_each_cell_in_band(drawn, bands, [&](size_t band, const PlacedCell& placed) {
    keys[band].add(drawn.family->cells[placed.cell].digest, placed.x, placed.y);
  });
  std::vector<Digest> digests(keys.size());
  std::ranges::transform(keys, digests.begin(), &Key::digest);
  return digests;
}

Digest key_of_texels(const Cell& cell, const SheetSettings& settings) {
  return Key("texels").add(cell.digest, settings.format, settings.data).digest();
}

/// The texel blocks of the cell's spooled images, in their order.
std::vector<std::byte> encode_cell(const Cell& cell, const SheetSettings& settings,
                                   const Spool& spool, const PageStore& store, Workers& workers) {
  struct Strip {
    PageSpec spec;
    uint64_t spool_offset;
    size_t start;
  };
  const atlasbin::FormatLayout& layout = layout_of(settings.format);
  const std::vector<Band> bands = bands_of({cell.size, settings.format, settings.mips + 1});
  std::vector<Strip> strips;
  uint64_t spool_offset = cell.spool_offset;
  size_t size = 0;
  for (int image = 0; image <= std::popcount(cell.companions); ++image) {
    for (const Band& band : bands) {
      strips.push_back(
          {{band.size, settings.format, 1, true, settings.data || image > 0}, spool_offset, size});
      spool_offset += band.size.area() * sizeof(Pixel);
      size += layout.bytes(band.size.width, band.size.height);
    }
  }
  std::vector<std::byte> texels(size);
  workers.for_each(strips.size(), [&](size_t number) {
    const Strip& strip = strips[number];
    Image pixels(strip.spec.size);
    spool.read(strip.spool_offset, std::as_writable_bytes(pixels.pixels()));
    std::ranges::copy(store.encode_texels(strip.spec, pixels), &texels[strip.start]);
  });
  return texels;
}

struct WantedCell {
  Cell* cell;
  const SheetSettings* settings;

  bool is_for_gpu() const { return settings->format != PageFormat::rgba8; }
};

/// Leaves in the spool what each cell's bands are made of: its pixels, or else its texel blocks.
void provide(std::span<const WantedCell> wanted, Cache& cache, Spool& spool,
             const SpoolCells& spool_cells, const PageStore& store, const Context& context) {
  std::vector<Cell*> without_pixels;
  std::vector<WantedCell> for_gpu;
  for (const WantedCell& each : wanted) {
    if (each.is_for_gpu()) for_gpu.push_back(each);
    if (each.is_for_gpu() && cache.has(key_of_texels(*each.cell, *each.settings))) continue;
    if (each.cell->spool_offset == not_spooled) without_pixels.push_back(each.cell);
  }
  spool_cells(without_pixels);
  context.run("sprites for the GPU", for_gpu.size(), [&](size_t number) {
    const auto [cell, settings] = for_gpu[number];
    const Digest key = key_of_texels(*cell, *settings);
    std::vector<std::byte> texels =
        cache.has(key) ? cache.read(key)
                       : encode_cell(*cell, *settings, spool, store, context.workers);
    cell->spool_offset = spool.append(texels);
    if (!cache.has(key)) cache.add(key, std::move(texels));
  });
}

}  // namespace

std::vector<BandedImage> PageToDraw::images(const Spool& spool) const {
  std::vector<BandedImage> levels;
  levels.reserve(static_cast<size_t>(page->levels));
  for (int32_t level = 0; level < page->levels; ++level) {
    levels.push_back(compose(*page, level, companion, family->cells, spool));
  }
  return levels;
}

std::vector<uint32_t> store_through_cache(std::span<const PageToDraw> pages, Cache& cache,
                                          Spool& spool, const SpoolCells& spool_cells,
                                          const PageStore& store, const Context& context) {
  std::vector<std::vector<Digest>> keys;
  std::vector<WantedCell> wanted;
  std::map<const PageFamily*, std::vector<bool>> is_wanted;
  for (const PageToDraw& drawn : pages) {
    PageFamily& family = *drawn.family;
    const auto [flags, is_first_page] = is_wanted.try_emplace(&family, family.cells.size());
    if (is_first_page && family.settings->format != PageFormat::rgba8) {
      for (const Cell& cell : family.cells) cache.keep(key_of_texels(cell, *family.settings));
    }
    const std::vector<Band> bands = bands_of(drawn.spec());
    std::vector<bool> is_cached;
    for (const Digest& key : keys.emplace_back(keys_of_bands(drawn, bands))) {
      is_cached.push_back(cache.has(key));
    }
    std::vector<bool>& of_family = flags->second;
    for_each_cell_in_band(drawn, bands, [&](size_t band, const PlacedCell& placed) {
      if (is_cached[band] || of_family[placed.cell]) return;
      of_family[placed.cell] = true;
      wanted.push_back({&family.cells[placed.cell], family.settings});
    });
  }
  provide(wanted, cache, spool, spool_cells, store, context);

  std::vector<uint32_t> numbers(pages.size());
  context.run("pages", pages.size(), [&](size_t number) {
    const PageToDraw& drawn = pages[number];
    const PageSpec spec = drawn.spec();
    if (spec.format == PageFormat::rgba8) {
      numbers[number] = store.add_keyed(spec, {keys[number], drawn.images(spool)});
      return;
    }
    const std::vector<std::byte> empty = store.encode_texels(spec, Image(Size{1, 1}));
    const auto texels = [&](const Band& band) {
      return compose_texels(*drawn.page, band, drawn.companion, drawn.family->cells, spool,
                            layout_of(spec.format), empty);
    };
    numbers[number] = store.add_keyed(spec, {keys[number], {}, texels});
  });
  return numbers;
}

}  // namespace baker
