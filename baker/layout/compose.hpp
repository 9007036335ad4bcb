#pragma once

#include "layout/arrange.hpp"

namespace baker {

/// Draws `count` rows of a page, from row `y` on.
Image compose_band(const PackedPage& page, int32_t y, int32_t count, std::span<const Cutout> pieces,
                   const Spool& spool, const BakeOptions& options);

}  // namespace baker
