#pragma once

#include "encode/payload.hpp"
#include "gather/gather.hpp"
#include "layout/layout.hpp"

namespace baker {

/// The JPEG and WebP sources that are stored as rgba8.
struct Photographs {
  uint64_t source_bytes = 0;
  uint64_t stored_bytes = 0;  ///< On a shared page, a share by area.
  std::set<std::string> extensions;
};

struct BakeSummary {
  size_t atlases = 0, sprites = 0, animations = 0, groups = 0, pages = 0, fonts = 0, faces = 0;
  uint64_t file_size = 0, video_bytes = 0;
  Size largest_page;
  std::optional<PackingSummary> packing;
  PassedOver passed_over;
  Photographs photographs;
  std::string cache_problem;  ///< Why the cache could not be saved, if so.
};

BakeSummary summarise(const Gathered& gathered, const Layout& layout, const Payload& payload,
                      uint64_t file_size);

}  // namespace baker
