#pragma once

#include "layout/layout.hpp"

namespace baker {

/// Cuts out these sheets' sprites, and adds shared pages for them to `layout`.
void repack(const Assets& assets, std::span<const uint32_t> sheets, const PageStore& store,
            const Earlier& earlier, const Context& context, Layout& layout);

}  // namespace baker
