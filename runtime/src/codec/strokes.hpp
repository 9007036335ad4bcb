#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// Paints the band on `rows.canvas`, which must not be null, and fills the rows as it goes.
Status decode_strokes(Workspace& workspace, Stream stored, const Rows& rows);

}  // namespace atlasbin::detail
