#pragma once

#include "codec/band.hpp"

namespace atlasbin::detail {

/// For `plain`, `palette` and `planar`.
Status decode_format_1(Workspace& workspace, fb::Transform transform, Stream stored,
                       const Rows& rows);

}  // namespace atlasbin::detail
