#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

Status decode_strokes(Workspace& workspace, Stream stored, const Rows& rows);

}  // namespace atlasbin::detail
