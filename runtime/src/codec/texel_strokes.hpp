#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Gives `size` bytes, which is a multiple of 8, in the workspace.
Decoded decode_texel_strokes(Workspace& workspace, Stream stored, size_t size);

}  // namespace atlasbin::detail
