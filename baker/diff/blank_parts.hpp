#pragma once

#include "diff/page_pairs.hpp"

namespace baker {

/// Whether each pair's one part, in the old file or the new, holds what a page holds where nothing
/// was drawn: zeros, which BC1 makes opaque. A pair with no page at all is not blank.
std::vector<uint8_t> are_blank(const Sides& sides, std::span<const PartPair> parts);

}  // namespace baker
