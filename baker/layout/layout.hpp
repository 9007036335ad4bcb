#pragma once

#include "encode/payload.hpp"
#include "gather/resolve.hpp"

namespace baker {

/// Where a sprite's pixels ended up.
struct Placement {
  uint32_t page = 0;
  Rect rect;
  /// The corner of `rect` within the untrimmed sprite.
  int32_t trim_left = 0, trim_top = 0;
  std::optional<Pixel> key;
};

struct RepackSummary {
  uint64_t sprite_pixels = 0;
  uint64_t page_pixels = 0;
  /// The sheets that had visible pixels outside every sprite.
  std::vector<std::string> cropped_sheets;
};

struct Layout {
  std::vector<BakedPage> pages;       ///< Ordered by name.
  std::vector<Placement> placements;  ///< By sprite id.
  std::optional<RepackSummary> repack;
};

/// Makes a page of each sheet, with every pixel and sprite where it was.
Layout keep_sheets(const std::vector<Sheet>& sheets, size_t sprite_count, Payload& payload,
                   const Job& job);

/// Cuts out every sprite and packs them all onto shared pages.
Layout repack(const std::vector<Sheet>& sheets, size_t sprite_count, const RepackOptions& options,
              Payload& payload, const Job& job);

}  // namespace baker
