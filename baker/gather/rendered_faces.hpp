#pragma once

#include "gather/face_table.hpp"

namespace baker {

/// Adds a face for each size that the rules give a font file. Their glyphs are rendered only when
/// their sheets are loaded. Throws an Error for a damaged font.
void add_rendered_faces(const NamedFont& font, Place place, const FileRules& rules,
                        FaceTable& faces, const Gathering& gathering);

}  // namespace baker
