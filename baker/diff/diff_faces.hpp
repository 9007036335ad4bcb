#pragma once

#include "diff/compare_frames.hpp"
#include "diff/diff.hpp"

namespace baker {

/// Lays two glyphs into one frame as they are drawn, however each was trimmed. Nothing if their
/// pixels do not line up.
std::optional<FramePair> glyphs_in_one_frame(const Sides& sides, const atlasbin::Glyph& before,
                                             const atlasbin::Glyph& after);

/// Each face, then each glyph and then each kerning pair of the faces that both files have.
std::vector<Change> diff_faces(const Sides& sides);

}  // namespace baker
