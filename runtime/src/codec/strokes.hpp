#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Paints the rows' canvas, and fills them as it goes.
Status decode_strokes(Workspace& workspace, Stream stored, const Rows& rows);

}  // namespace atlasbin::detail
