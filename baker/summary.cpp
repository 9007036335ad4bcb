#include "summary.hpp"

#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

Photographs photographs_in(const Assets& assets, const Layout& layout, const Payload& payload) {
  Photographs photographs;
  struct Areas {
    double photographs = 0, all = 0;
  };
  std::vector<Areas> by_page(layout.pages.size());
  for (const Sheet& sheet : assets.sheets) {
    const std::string extension = extension_of(sheet.name);
    const bool is_photograph = !sheet.frames && sheet.settings->format == PageFormat::rgba8 &&
                               has_word(".jpg .jpeg .webp", extension);
    if (is_photograph) {
      photographs.source_bytes += sheet.file_size;
      photographs.extensions.insert(extension);
    }
    for (const uint32_t id : sheet.sprites) {
      const Placement& placed = layout.placements[id];
      const auto area = static_cast<double>(placed.rect.size().area());
      by_page[placed.page].all += area;
      if (is_photograph) by_page[placed.page].photographs += area;
    }
  }
  for (size_t id = 0; id < by_page.size(); ++id) {
    if (by_page[id].photographs == 0 || !layout.pages[id].content) continue;
    for (const SpooledBlock& block : payload.blocks(*layout.pages[id].content).blocks) {
      photographs.stored_bytes +=
          static_cast<uint64_t>(block.size * by_page[id].photographs / by_page[id].all);
    }
  }
  return photographs;
}

}  // namespace

BakeSummary summarise(const Gathered& gathered, const Layout& layout, const Payload& payload,
                      uint64_t file_size) {
  const Assets& assets = gathered.assets;
  BakeSummary summary;
  summary.atlases = assets.atlases.size();
  summary.sprites = assets.named_sprites().size();
  summary.faces = assets.faces.size();
  summary.animations = assets.animations.size();
  summary.groups = assets.groups.size();
  summary.pages = layout.pages.size();
  summary.fonts = assets.fonts.size();
  summary.file_size = file_size;
  for (const Page& page : layout.pages) {
    const Size size = page.spec.size;
    for (int32_t level = 0; level < page.spec.levels && page.content; ++level) {
      summary.video_bytes += atlasbin::layout_of(page.spec.format)
                                 .bytes(atlasbin::level_side(size.width, level),
                                        atlasbin::level_side(size.height, level));
    }
    if (size.area() > summary.largest_page.area()) summary.largest_page = size;
  }
  summary.packing = layout.packing;
  summary.passed_over = gathered.passed_over;
  summary.photographs = photographs_in(assets, layout, payload);
  return summary;
}

}  // namespace baker
