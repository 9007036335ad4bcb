#pragma once

#include <span>

#include "import/aseprite/timeline.hpp"

namespace baker::aseprite {

/// An export's tags and slices count the frames of their drawing, while the export may leave frames
/// out, or hold several layers, tags or drawings. This rewrites the tags to count by position, and
/// fills in the timeline's numbers. It warns where the frames' names do not tell enough.
/// `version` is Aseprite's, and may be empty.
void place_tags(Timeline& timeline, std::span<const DescribedSprite> frames,
                std::string_view version, const Source& source);

}  // namespace baker::aseprite
