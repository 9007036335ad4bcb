#pragma once

#include "layout/layout.hpp"

namespace baker {

/// Adds a page to `layout` for each of these sheets, with every pixel and sprite where it was.
/// `cache` may be null.
void keep_sheets(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
                 SheetCache* cache, const Context& context, Layout& layout);

/// For a bake without pixels: a page of size 0 for every sheet.
void name_sheets(const Assets& assets, Layout& layout);

}  // namespace baker
