#include "layout/repack.hpp"

#include "layout/cached_pages.hpp"
#include "layout/page_names.hpp"
#include "layout/sheet_cache.hpp"

namespace baker {
namespace {

/// Adds the pages to `layout`, and then their twins. Returns them in that order.
std::vector<PageToDraw> add_pages(std::span<PageFamily> families, Layout& layout) {
  std::vector<PageToDraw> pages;
  std::vector<std::string_view> old_names;
  for (PageFamily& family : families) {
    for (const PackedPage& page : family.pages) {
      pages.push_back({&family, &page, std::nullopt});
      old_names.push_back(page.old_name);
    }
  }
  const std::vector<std::string> stems = stems_for_pages(old_names, layout.pages);
  const size_t first_page = layout.pages.size();
  const auto add = [&](const PageToDraw& drawn, const std::string& stem) {
    layout.pages.push_back({stem + ".png", drawn.spec(), {}});
  };
  for (size_t i = 0; i < stems.size(); ++i) add(pages[i], stems[i]);

  for (size_t i = 0; i < stems.size(); ++i) {
    const auto [family, page, none] = pages[i];
    uint32_t present = 0;  // A page gets only the twins that some cell on it has an image for.
    for (const PlacedCell& placed : page->cells) present |= family->cells[placed.cell].companions;
    for (size_t companion = 0; present >> companion != 0; ++companion) {
      if ((present >> companion & 1) == 0) continue;
      const std::string& suffix = family->settings->companions[companion];
      layout.pages[first_page + i].companions.push_back(
          {suffix, static_cast<uint32_t>(layout.pages.size())});
      add(pages.emplace_back(PageToDraw{family, page, companion}), stems[i] + suffix);
    }
  }
  return pages;
}

void add_areas(const PageFamily& family, PackingSummary& summary) {
  const bool is_aligned = alignment_of(*family.settings) > 1;
  for (const PackedPage& page : family.pages) {
    ++summary.pages;
    summary.page_pixels += page.size.area();
    for (const PlacedCell& placed : page.cells) {
      const Cell& cell = family.cells[placed.cell];
      const size_t area = (is_aligned ? cell.rect.size() : cell.size).area();
      summary.sprite_pixels += area;
      if (page.levels > 1) summary.mip_gutter_pixels += cell.size.area() - area;
    }
  }
}

}  // namespace

void repack(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
            const Earlier& earlier, const Context& context, Layout& layout) {
  Spool spool;
  CutSprites cut = cut_sprites(assets, sheets, spool, layout.placements, earlier.sheets, context);
  if (!context.has_no_errors()) return;

  layout.packing = {.cropped_sheets = std::move(cut.cropped_sheets)};
  std::vector<PageFamily> families =
      plan_pages(assets, cut.cells, earlier.layout, context.options.packing, layout);
  const size_t first_page = layout.pages.size();
  const std::vector<PageToDraw> pages = add_pages(families, layout);
  std::vector<uint32_t> contents(pages.size());
  if (earlier.sheets != nullptr) {
    const SpoolCells load = [&](auto cells) { spool_cells(cells, assets, cut, spool, context); };
    contents = store_through_cache(pages, earlier.sheets->cache(), spool, load, store, context);
  } else {
    context.run("pages", pages.size(), [&](size_t number) {
      contents[number] = store.add_levels(pages[number].spec(), pages[number].images(spool));
    });
  }
  for (size_t i = 0; i < pages.size(); ++i) layout.pages[first_page + i].content = contents[i];
  for (const PageFamily& family : families) add_areas(family, *layout.packing);
}

}  // namespace baker
