#pragma once

#include <vector>

#include "image/image.hpp"
#include "model/digest.hpp"
#include "model/page_spec.hpp"

namespace baker {

/// The rows of one level of a page that are stored as one block of the file.
struct Band {
  int32_t level = 0;
  int32_t y = 0;
  Size size;
};

/// The same for every level. A level's last band may have fewer.
int32_t rows_per_band(const PageSpec& spec);

/// Level by level, from the top.
std::vector<Band> bands_of(const PageSpec& spec);

/// A page whose bands may be in the cache. Only those that are not are asked for.
struct KeyedPage {
  std::span<const Digest> keys;  ///< For each band.
  std::span<const BandedImage> levels = {};
  /// If set, it gives a band's texel blocks, and `levels` is not needed.
  std::function<std::vector<std::byte>(const Band&)> texels = {};
};

}  // namespace baker
