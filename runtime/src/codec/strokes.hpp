#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Fills the rows as it goes.
Decoded decode_strokes(Workspace& workspace, Stream stored, const Rows& rows);

}  // namespace atlasbin::detail
