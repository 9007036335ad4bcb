// A band of a packed page follows from the cells that touch it and their places, so the cache can
// be asked for it before any pixel is at hand. Only the cells of the bands that it lacks are
// wanted. In a GPU's format, the cache also has each cell's texel blocks, which are right wherever
// it moves.
#include "layout/cached_pages.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "cache/cache.hpp"
#include "cache/key.hpp"
#include "layout/encode_cells.hpp"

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

/// Some cells of one family.
struct CellBatch {
  const SheetSettings* settings;
  std::vector<Cell*> cells = {};
  size_t area = 0;

  bool is_for_gpu() const { return settings->format != PageFormat::rgba8; }
};

/// A batch is as much as one thread encodes at a time, unless one cell is larger.
void add_to_batches(Cell& cell, const SheetSettings* settings, std::vector<CellBatch>& batches) {
  if (batches.empty() || batches.back().settings != settings ||
      batches.back().area + cell.size.area() > atlasbin::format::max_block_pixels) {
    batches.push_back({settings});
  }
  batches.back().cells.push_back(&cell);
  batches.back().area += cell.size.area();
}

/// Points the cells' `spool_offset` to their texel blocks. Those that the cache lacks must have
/// their pixels in the spool.
void spool_texels(const CellBatch& batch, Cache& cache, Spool& spool, const PageStore& store,
                  Workers& workers) {
  const auto key_of = [&](const Cell* cell) { return key_of_texels(*cell, *batch.settings); };
  std::vector<Cell*> lacking = batch.cells;
  std::erase_if(lacking, [&](const Cell* cell) { return cache.has(key_of(cell)); });
  auto encoded = encode_cells(lacking, *batch.settings, spool, store, workers);

  std::vector<std::byte> all;
  auto next_encoded = encoded.begin();
  for (Cell* cell : batch.cells) {
    const Digest key = key_of(cell);
    std::vector<std::byte> texels = cache.has(key) ? cache.read(key) : std::move(*next_encoded++);
    cell->spool_offset = all.size();
    all.insert(all.end(), texels.begin(), texels.end());
    if (!cache.has(key)) cache.add(key, std::move(texels));
  }
  const uint64_t start = spool.append(all);
  for (Cell* cell : batch.cells) cell->spool_offset += start;
}

/// Leaves in the spool what each cell's bands are made of: its pixels, or else its texel blocks.
void provide(std::vector<CellBatch> wanted, Cache& cache, Spool& spool,
             const SpoolCells& spool_cells, const PageStore& store, const Context& context) {
  std::vector<Cell*> without_pixels;
  for (const CellBatch& batch : wanted) {
    for (Cell* cell : batch.cells) {
      if (batch.is_for_gpu() && cache.has(key_of_texels(*cell, *batch.settings))) continue;
      if (cell->spool_offset == not_spooled) without_pixels.push_back(cell);
    }
  }
  spool_cells(without_pixels);
  std::erase_if(wanted, [](const CellBatch& batch) { return !batch.is_for_gpu(); });
  context.run("batches of sprites for the GPU", wanted.size(), [&](size_t number) {
    spool_texels(wanted[number], cache, spool, store, context.workers);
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
  std::vector<CellBatch> wanted;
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
      add_to_batches(family.cells[placed.cell], family.settings, wanted);
    });
  }
  provide(std::move(wanted), cache, spool, spool_cells, store, context);

  std::vector<uint32_t> numbers(pages.size());
  context.run("pages", pages.size(), [&](size_t number) {
    const PageToDraw& drawn = pages[number];
    const PageSpec spec = drawn.spec();
    if (spec.format == PageFormat::rgba8) {
      numbers[number] = store.add_keyed(spec, {keys[number], drawn.images(spool)});
      return;
    }
    const std::vector<std::byte> empty =
        store.encode_texels({{1, 1}, spec.format, 1, true, spec.data}, std::array{Pixel{0}});
    const auto texels = [&](const Band& band) {
      return compose_texels(*drawn.page, band, drawn.companion, drawn.family->cells, spool,
                            layout_of(spec.format), empty);
    };
    numbers[number] = store.add_keyed(spec, {keys[number], {}, texels});
  });
  return numbers;
}

}  // namespace baker
