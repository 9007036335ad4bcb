#include "layout/cut_sprites.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "image/coverage.hpp"
#include "layout/sheet_cache.hpp"
#include "layout/sheet_cutter.hpp"

namespace baker {
namespace {

bool has_visible_pixels_outside(const Image& image, std::span<const Rect> rects) {
  return Coverage(rects).any_gap(image.size(), [&](int32_t y, int32_t from, int32_t to) {
    return std::any_of(&image.at(from, y), &image.at(to, y), is_visible);
  });
}

/// A sheet's record in the cache has one for each of its sprites.
struct CutRecord {
  Cell cell;
  Placement placement;
  bool is_sheet_cropped = false;
};

}  // namespace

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
    // Colour keys change nothing outside the sprites, so any copy will do.
    if (!sheet.loose && cropped[loaded.sheet] == 0 &&
        has_visible_pixels_outside(loaded.image,
                                   rects_of(assets, sheet.sprites, loaded.image.size()))) {
      cropped[loaded.sheet] = 1;
    }
    const SheetCutter cutter(assets, loaded, buffer, context);
    std::vector<uint32_t> ids = loaded.copy.sprites;
    const auto inputs_of = [&](uint32_t id) { return inputs_of_cut(assets.sprites[id]); };
    std::ranges::sort(ids, {}, inputs_of);
    for (size_t i = 0; i < ids.size(); ++i) {
      const uint32_t id = ids[i];
      if (i == 0 || inputs_of(id) != inputs_of(ids[i - 1])) {
        cut.cells[id] = cutter.cut(assets.sprites[id], placements[id]);
        continue;
      }
      cut.cells[id] = cut.cells[ids[i - 1]];
      placements[id] = placements[ids[i - 1]];
      cutter.check_size(assets.sprites[id], cut.cells[id]);
    }
  });
  buffer.flush();

  for (const uint32_t sheet : to_load) {
    if (cache == nullptr) break;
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
  /// The first sprite that gives a wanted cell.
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
