#pragma once

#include <span>

#include "model/geometry.hpp"
#include "model/options.hpp"

namespace baker {

struct Spot {
  size_t item = 0;  ///< A position in the sizes that were packed.
  int32_t x = 0, y = 0;
};

struct PackedPage {
  Size size;
  std::vector<Spot> spots;
};

/// Places every size once, unrotated and at least `options.padding` from the others, on pages of
/// little total area. Each size must fit a page and not be empty.
std::vector<PackedPage> pack(std::span<const Size> sizes, const PackOptions& options);

}  // namespace baker
