// Packed pages are named by a *stem* such as "packed-000", and their twins by that and a suffix.
#pragma once

#include <set>

#include "layout/layout.hpp"

namespace baker {

/// The stem that a page's name starts with. Empty if there is none.
std::string_view packed_stem_of(std::string_view name);
std::set<std::string_view> packed_stems_in(std::span<const Page> pages);

/// A stem for each packed page. One that has an old name, from an earlier bake, keeps its stem. The
/// others have one length, so that they sort in order, and pass over those of the `kept` pages.
std::vector<std::string> stems_for_pages(std::span<const std::string_view> old_names,
                                         std::span<const Page> kept);

}  // namespace baker
