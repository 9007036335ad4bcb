#include "layout/repack.hpp"

#include <algorithm>
#include <set>

#include "layout/cut_sprites.hpp"
#include "layout/plan_pages.hpp"

namespace baker {
namespace {

/// Such as "packed-000". They have one length, so that they sort in order, and pass over any that
/// the name of a kept page starts with.
std::vector<std::string> page_stems(size_t count, std::span<const Page> kept) {
  constexpr std::string_view start = "packed-";
  std::set<std::string_view> taken;
  for (const Page& page : kept) {
    const std::string_view name = page.name;
    if (!name.starts_with(start)) continue;
    taken.insert(name.substr(0, name.find_first_not_of("0123456789", start.size())));
  }
  const size_t digits = std::max<size_t>(3, std::to_string(count + taken.size()).size());
  std::vector<std::string> stems;
  for (size_t number = 0; stems.size() < count; ++number) {
    std::string stem = fmt::format("{}{:0{}}", start, number, digits);
    if (!taken.contains(stem)) stems.push_back(std::move(stem));
  }
  return stems;
}

/// A packed page, or a twin of one, that is still to be drawn.
struct PageToDraw {
  const PageRun* run;
  const PackedPage* page;
  std::optional<size_t> companion;
};

/// Adds the pages to `layout`, and then their twins. Returns them in that order.
std::vector<PageToDraw> add_pages(std::span<const PageRun> runs, Layout& layout) {
  std::vector<PageToDraw> pages;
  for (const PageRun& run : runs) {
    for (const PackedPage& page : run.pages) pages.push_back({&run, &page, std::nullopt});
  }
  const std::vector<std::string> stems = page_stems(pages.size(), layout.pages);
  const size_t first_page = layout.pages.size();
  const auto add = [&](const PageToDraw& drawn, const std::string& stem) {
    const SheetSettings& settings = *drawn.run->settings;
    const bool is_data = settings.data || drawn.companion.has_value();
    layout.pages.push_back({stem + ".png",
                            {drawn.page->size, settings.format, drawn.page->levels, true, is_data},
                            {}});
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
            const Context& context, Layout& layout) {
  Spool spool;
  CutSprites cut = cut_sprites(assets, sheets, spool, layout.placements, context);
  if (!context.has_no_errors()) return;

  const std::vector<PageRun> runs = plan_pages(assets, cut.cells, context.options.packing, layout);
  const size_t first_page = layout.pages.size();
  const std::vector<PageToDraw> pages = add_pages(runs, layout);
  context.run("pages", pages.size(), [&](size_t number) {
    const auto& [run, page, companion] = pages[number];
    std::vector<BandedImage> levels;
    levels.reserve(static_cast<size_t>(page->levels));
    for (int32_t level = 0; level < page->levels; ++level) {
      levels.push_back(compose(*page, level, companion, run->cells, spool));
    }
    Page& stored = layout.pages[first_page + number];
    stored.content = store.add_levels(stored.spec, levels);
  });

  layout.packing = {.cropped_sheets = std::move(cut.cropped_sheets)};
  for (const PageRun& run : runs) add_areas(run, *layout.packing);
}

}  // namespace baker
