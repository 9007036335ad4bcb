#include "layout/keep_sheets.hpp"

#include <algorithm>

#include "image/alpha.hpp"
#include "layout/load_sheets.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

struct KeptPage {
  Page page;
  uint32_t sheet;
  std::vector<uint32_t> sprites;
};

std::vector<KeptPage> store_pages(const Assets& assets, std::span<const uint32_t> sheets,
                                  const PageStore& store, const Context& context) {
  std::vector<KeptPage> kept;
  if (!context.options.pixels) {
    for (const uint32_t id : sheets) {
      Page page{assets.sheets[id].name, {}, {}};
      kept.push_back({std::move(page), id, assets.sheets[id].sprites});
    }
    return kept;
  }
  std::mutex mutex;
  load_sheets(assets, sheets, context, [&](uint32_t sheet, const SheetCopy& copy, Image image) {
    Page page{copy.name, {image.size()}, {}};
    if (context.has_no_errors()) {
      if (context.options.alpha == AlphaTreatment::bleed) {
        bleed(image, rects_of(assets, copy.sprites, image.size()));
      }
      page.content = store(page.spec, image);
    }
    const std::scoped_lock lock(mutex);
    kept.push_back({std::move(page), sheet, copy.sprites});
  });
  return kept;
}

}  // namespace

void keep_sheets(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
                 const Context& context, Layout& layout) {
  std::vector<KeptPage> pages = store_pages(assets, sheets, store, context);
  std::ranges::sort(pages, {},
                    [](const KeptPage& kept) { return std::tie(kept.page.name, kept.sheet); });

  for (auto& [page, sheet, sprites] : pages) {
    if (!layout.pages.empty() && layout.pages.back().name == page.name) {
      context.diagnostics.error(assets.locate(assets.sheets[sheet].named_at),
                                "{} and another image both get the page name {}; rename one",
                                to_utf8(assets.files[assets.sheets[sheet].file]),
                                excerpt(page.name));
    }
    for (const uint32_t id : sprites) {
      const Region& region = assets.sprites[id].region;
      layout.placements[id] = {static_cast<uint32_t>(layout.pages.size()),
                               region.rect_in(page.spec.size), region.left, region.top,
                               region.full_size_in(page.spec.size)};
    }
    layout.pages.push_back(std::move(page));
  }
}

}  // namespace baker
