#include "layout/page_names.hpp"

#include <algorithm>

namespace baker {

std::string_view packed_stem_of(std::string_view name) {
  constexpr std::string_view start = "packed-";
  if (!name.starts_with(start)) return {};
  return name.substr(0, name.find_first_not_of("0123456789", start.size()));
}

std::set<std::string_view> packed_stems_in(std::span<const Page> pages) {
  std::set<std::string_view> stems;
  for (const Page& page : pages) stems.insert(packed_stem_of(page.name));
  stems.erase("");
  return stems;
}

std::vector<std::string> stems_for_pages(std::span<const std::string_view> old_names,
                                         std::span<const Page> kept) {
  std::set<std::string_view> taken = packed_stems_in(kept);
  const size_t digits = std::max<size_t>(3, std::to_string(old_names.size() + taken.size()).size());
  for (const std::string_view name : old_names) taken.insert(packed_stem_of(name));
  std::vector<std::string> stems;
  size_t number = 0;
  for (const std::string_view name : old_names) {
    std::string& stem = stems.emplace_back(packed_stem_of(name));
    if (!stem.empty()) continue;
    while (stem.empty() || taken.contains(stem)) {
      stem = fmt::format("packed-{:0{}}", number++, digits);
    }
  }
  return stems;
}

}  // namespace baker
