#include "layout/layout.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "layout/keep_sheets.hpp"
#include "layout/repack.hpp"

namespace baker {
namespace {

void order_pages_by_name(Layout& layout) {
  std::vector<uint32_t> order(layout.pages.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {},
                    [&](uint32_t page) { return std::string_view(layout.pages[page].name); });
  std::vector<Page> pages;
  std::vector<uint32_t> new_id(order.size());
  for (const uint32_t page : order) {
    new_id[page] = static_cast<uint32_t>(pages.size());
    pages.push_back(std::move(layout.pages[page]));
  }
  layout.pages = std::move(pages);
  for (Placement& placement : layout.placements) placement.page = new_id[placement.page];
  for (Page& page : layout.pages) {
    for (Companion& companion : page.companions) companion.page = new_id[companion.page];
  }
  for (std::vector<uint32_t>& of_group : layout.pages_of_group) {
    for (uint32_t& page : of_group) page = new_id[page];
  }
}

/// Adds the pages of each group's sprites, and all their twins.
void complete_groups(const Assets& assets, Layout& layout) {
  for (size_t id = 0; id < assets.sprites.size(); ++id) {
    if (const auto group = assets.sprites[id].group) {
      layout.pages_of_group[*group].push_back(layout.placements[id].page);
    }
  }
  for (std::vector<uint32_t>& listed : layout.pages_of_group) {
    std::set<uint32_t> pages;
    for (const uint32_t page : listed) {
      pages.insert(page);
      for (const Companion& twin : layout.pages[page].companions) pages.insert(twin.page);
    }
    listed.assign(pages.begin(), pages.end());
  }
}

}  // namespace

Layout lay_out(const Assets& assets, const PageStore& store, const Context& context,
               const Earlier& earlier) {
  std::vector<uint32_t> kept;
  std::vector<uint32_t> packed;
  for (uint32_t sheet = 0; sheet < assets.sheets.size(); ++sheet) {
    (assets.sheets[sheet].packed ? packed : kept).push_back(sheet);
  }
  Layout layout{{}, std::vector<Placement>(assets.sprites.size()), {}};
  layout.pages_of_group.resize(assets.groups.size());
  if (context.options.pixels) {
    keep_sheets(assets, kept, store, earlier.sheets, context, layout);
  } else {
    name_sheets(assets, layout);
  }
  if (!packed.empty()) repack(assets, packed, store, earlier, context, layout);
  if (!context.has_no_errors()) return layout;
  order_pages_by_name(layout);
  complete_groups(assets, layout);
  return layout;
}

}  // namespace baker
