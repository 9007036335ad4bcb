#pragma once

#include "layout/pack.hpp"

namespace baker {

/// Items of one set that go on one page together.
struct Bundle {
  size_t set = 0;
  Items items;
};

struct SharedPage {
  std::vector<Spot> spots;
  std::vector<Bundle> bundles;
};

/// Puts each set of items on one page, or on few if it does not fit one. An item that several sets
/// have is placed once on each page that needs it.
std::vector<SharedPage> share_pages(std::span<const Items> sets, const Packer& packer);

}  // namespace baker
