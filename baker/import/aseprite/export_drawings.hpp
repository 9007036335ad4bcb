#pragma once

#include "import/aseprite/export_names.hpp"

namespace baker::aseprite {

/// One of the files that the export was made from.
struct ExportedDrawing {
  std::span<Strip> strips;
  std::span<const Tag> tags = {};

  std::string_view title() const { return strips.front().title; }

  /// The highest number that its frames have.
  int64_t last_number() const {
    int64_t last = 0;
    for (const Strip& strip : strips) last = std::max<int64_t>(last, strip.numbers.back());
    return last;
  }
};

/// Groups the strips by their title, and gives each drawing its part of `tags`. Warns if the export
/// leaves in doubt which tags are whose.
std::vector<ExportedDrawing> drawings_of(std::span<Strip> strips, std::span<const Tag> tags,
                                         const Source& source);

}  // namespace baker::aseprite
