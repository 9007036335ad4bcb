#include <algorithm>

#include "image/alpha.hpp"
#include "layout/layout.hpp"
#include "layout/load_sheets.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

struct KeptPage {
  BakedPage page;
  const Sheet* sheet;
  std::vector<Use> uses;
};

std::vector<KeptPage> bake_pages(const std::vector<Sheet>& sheets, Payload& payload,
                                 const Job& job) {
  std::vector<KeptPage> kept;
  if (!job.options.pixels) {
    for (const Sheet& sheet : sheets) kept.push_back({{sheet.name, {}, 0, {}}, &sheet, sheet.uses});
    return kept;
  }
  std::mutex mutex;
  load_sheets(sheets, job, [&](size_t sheet, const SheetCopy& copy, Image image) {
    if (job.options.alpha == AlphaTreatment::bleed) bleed(image, rects_of(copy.uses));
    KeptPage page{payload.add_page(copy.name, image), &sheets[sheet], copy.uses};
    const std::scoped_lock lock(mutex);
    kept.push_back(std::move(page));
  });
  return kept;
}

}  // namespace

Layout keep_sheets(const std::vector<Sheet>& sheets, size_t sprite_count, Payload& payload,
                   const Job& job) {
  std::vector<KeptPage> pages = bake_pages(sheets, payload, job);
  std::ranges::sort(pages, {},
                    [](const KeptPage& kept) { return std::tie(kept.page.name, kept.sheet); });

  Layout layout{{}, std::vector<Placement>(sprite_count), {}};
  for (auto& [page, sheet, uses] : pages) {
    if (!layout.pages.empty() && layout.pages.back().name == page.name) {
      job.diagnostics.error(sheet->named_at,
                            "{} and another image both get the page name {}; rename one",
                            to_utf8(sheet->file), excerpt(page.name));
    }
    for (const Use& use : uses) {
      layout.placements[use.id] = {static_cast<uint32_t>(layout.pages.size()), use.sprite->rect, 0,
                                   0, use.key};
    }
    layout.pages.push_back(std::move(page));
  }
  return layout;
}

}  // namespace baker
