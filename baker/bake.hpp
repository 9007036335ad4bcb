#pragma once

#include "gather/gather.hpp"
#include "layout/layout.hpp"
#include "system/context.hpp"

namespace baker {

struct BakeSummary {
  size_t atlases = 0, sprites = 0, animations = 0, pages = 0, fonts = 0;
  uint64_t file_size = 0;
  std::optional<PackingSummary> packing;
  PassedOver passed_over;
};

struct BakeResult {
  std::vector<Diagnostic> diagnostics;
  /// Unset if the bake failed, which leaves the outputs as they were.
  std::optional<BakeSummary> summary;
  /// While these hold, baking again would end the same way, unless the system failed it.
  Dependencies dependencies;
  bool system_failed = false;  ///< As when the disk is full.
};

BakeResult bake(const BakeOptions& options, const Progress& progress);

}  // namespace baker
