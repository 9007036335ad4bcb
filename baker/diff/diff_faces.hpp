#pragma once

#include "diff/diff.hpp"

namespace baker {

/// Each face, then each glyph and then each kerning pair of the faces that both files have.
std::vector<Change> diff_faces(const Sides& sides);

}  // namespace baker
