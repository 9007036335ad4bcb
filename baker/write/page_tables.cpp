#include <algorithm>

#include "write/tables.hpp"

namespace baker {
namespace {

bool is_default(const Page& page) {
  const PageSpec& spec = page.spec;
  return spec.format == PageFormat::rgba8 && spec.levels == 1 && !spec.packed && !spec.data;
}

}  // namespace

PageTables page_tables(const Assets& assets, const Layout& layout, NamePool& names) {
  PageTables tables;
  for (uint32_t id = 0; id < layout.pages.size(); ++id) {
    const PageSpec& spec = layout.pages[id].spec;
    tables.specs.emplace_back(static_cast<fb::PageFormat>(spec.format), spec.levels, spec.packed,
                              spec.data);
    for (const auto& [suffix, twin] : layout.pages[id].companions) {
      tables.companions.emplace_back(id, names.add(suffix), twin);
    }
  }
  if (std::ranges::all_of(layout.pages, is_default)) tables.specs.clear();

  for (size_t id = 0; id < assets.groups.size(); ++id) {
    const std::vector<uint32_t>& pages = layout.pages_of_group.at(id);
    tables.groups.emplace_back(names.add(assets.groups[id]), count_of(tables.group_pages),
                               count_of(pages));
    tables.group_pages.insert(tables.group_pages.end(), pages.begin(), pages.end());
  }
  return tables;
}

}  // namespace baker
