// Faces, as reports show them.
#pragma once

#include "read/baked_file.hpp"
#include "read/json.hpp"

namespace baker {

/// The number with the fewest digits that is read as this float, such as 16.4.
double shortest(float number);

Json faces_json(const atlasbin::File& file);
/// A line for each face, glyph and kerning pair.
std::string face_lines(const BakedFile& file);

/// "name" 24, as every report labels a face.
std::string face_label(std::string_view name, int32_t size);

}  // namespace baker
