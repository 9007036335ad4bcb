#include "layout/layout.hpp"

#include <algorithm>
#include <numeric>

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
}

}  // namespace

Layout lay_out(const Assets& assets, const PageStore& store, const Context& context) {
  std::vector<uint32_t> kept;
  std::vector<uint32_t> packed;
  for (uint32_t sheet = 0; sheet < assets.sheets.size(); ++sheet) {
    (assets.sheets[sheet].packed ? packed : kept).push_back(sheet);
  }
  Layout layout{{}, std::vector<Placement>(assets.sprites.size()), {}};
  keep_sheets(assets, kept, store, context, layout);
  if (!packed.empty()) repack(assets, packed, store, context, layout);
  if (!context.diagnostics.failed()) order_pages_by_name(layout);
  return layout;
}

}  // namespace baker
