#include "layout/repack.hpp"

#include <algorithm>
#include <set>

#include "layout/cached_pages.hpp"
#include "layout/sheet_cache.hpp"

namespace baker {
namespace {

/// Such as "packed-000". A page of an earlier bake keeps its own. The others have one length, so
/// that they sort in order, and pass over any that the name of a kept page starts with.
std::vector<std::string> page_stems(std::span<const PageToDraw> pages, std::span<const Page> kept) {
  std::set<std::string_view> taken = packed_stems_in(kept);
  const size_t digits = std::max<size_t>(3, std::to_string(pages.size() + taken.size()).size());
  for (const PageToDraw& drawn : pages) taken.insert(packed_stem_of(drawn.page->old_name));
  std::vector<std::string> stems;
  size_t number = 0;
  for (const PageToDraw& drawn : pages) {
    std::string& stem = stems.emplace_back(packed_stem_of(drawn.page->old_name));
    if (!stem.empty()) continue;
    while (stem.empty() || taken.contains(stem)) {
      stem = fmt::format("packed-{:0{}}", number++, digits);
    }
  }
  return stems;
}

/// Adds the pages to `layout`, and then their twins. Returns them in that order.
std::vector<PageToDraw> add_pages(std::span<PageRun> runs, Layout& layout) {
  std::vector<PageToDraw> pages;
  for (PageRun& run : runs) {
    for (const PackedPage& page : run.pages) pages.push_back({&run, &page, std::nullopt});
  }
  const std::vector<std::string> stems = page_stems(pages, layout.pages);
  const size_t first_page = layout.pages.size();
  const auto add = [&](const PageToDraw& drawn, const std::string& stem) {
    layout.pages.push_back({stem + ".png", drawn.spec(), {}});
  };
  for (size_t i = 0; i < stems.size(); ++i) add(pages[i], stems[i]);

  for (size_t i = 0; i < stems.size(); ++i) {
    const auto [run, page, none] = pages[i];
    uint32_t present = 0;
    for (const PlacedCell& placed : page->cells) present |= run->cells[placed.cell].companions;
    for (size_t companion = 0; present >> companion != 0; ++companion) {
      if ((present >> companion & 1) == 0) continue;
      const std::string& suffix = run->settings->companions[companion];
      layout.pages[first_page + i].companions.push_back(
          {suffix, static_cast<uint32_t>(layout.pages.size())});
      add(pages.emplace_back(PageToDraw{run, page, companion}), stems[i] + suffix);
    }
  }
  return pages;
}

void add_areas(const PageRun& run, PackingSummary& summary) {
  const bool is_aligned = alignment_of(*run.settings) > 1;
  for (const PackedPage& page : run.pages) {
    ++summary.pages;
    summary.page_pixels += page.size.area();
    for (const PlacedCell& placed : page.cells) {
      const Cell& cell = run.cells[placed.cell];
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
  std::vector<PageRun> runs =
      plan_pages(assets, cut.cells, earlier.layout, context.options.packing, layout);
  const size_t first_page = layout.pages.size();
  const std::vector<PageToDraw> pages = add_pages(runs, layout);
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
  for (const PageRun& run : runs) add_areas(run, *layout.packing);
}

}  // namespace baker
