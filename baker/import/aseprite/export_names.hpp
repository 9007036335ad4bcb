// What the names of an export's frames say. By default, each is "hero (arm) #run 3.aseprite": the
// drawing, the layer and the tag if the export was split by those, and the frame's number.
#pragma once

#include <span>

#include "import/aseprite/timeline.hpp"

namespace baker::aseprite {

/// Neighbouring frames of the export that are one drawing, layer and tag, by rising number.
struct Strip {
  std::string_view title, layer, tag;
  size_t start = 0;  ///< The first frame's position in the export.
  /// The frames' numbers, in which the option Ignore Empty leaves gaps. If a tag or a range of
  /// frames was exported, they count from its start.
  std::vector<uint32_t> numbers = {};
};

/// Nothing if the names were made by another pattern. The result points into `frames`.
std::vector<Strip> strips_of(std::span<const DescribedSprite> frames, std::span<const Tag> tags);

/// For names of any pattern: the first frame whose number skips some or starts again where no tag
/// does, or null.
const DescribedSprite* first_break_in_numbers(std::span<const DescribedSprite> frames,
                                              std::span<const Tag> tags);

}  // namespace baker::aseprite
