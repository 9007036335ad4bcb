// Reads the frames and chunks of a native file, as Aseprite's ase-file-specs.md lays them out.
#pragma once

#include "import/aseprite/drawing.hpp"
#include "import/aseprite/timeline.hpp"

namespace baker::aseprite {

bool has_signature(std::string_view file);

/// Fills an empty drawing without inflating anything. Throws an Error that names a byte offset.
Timeline read_chunks(std::string_view file, Drawing& drawing);

}  // namespace baker::aseprite
