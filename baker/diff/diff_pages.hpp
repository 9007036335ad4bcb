#pragma once

#include "diff/diff.hpp"

namespace baker {

/// Adds the differences in how two pages hold their pixels.
void compare_storage(const atlasbin::Page& before, const atlasbin::Page& after, Change& change);

/// A Change for each page, even one that is the same. While a page is decoded, this also compares
/// each of `sprites` that stays in place on it, into the same position of `changed_in_place`.
std::vector<Change> diff_pages(const Sides& sides, std::span<const Match> sprites,
                               std::span<PixelChange> changed_in_place);

}  // namespace baker
