#pragma once

#include "index/index.hpp"

namespace atlasbin::detail {

/// The id of a sprite. A null `atlas` stands for any, as long as only one has the name.
Result<uint32_t> find_sprite(const Index& index, const std::string_view* atlas,
                             std::string_view name, int32_t wanted);

}  // namespace atlasbin::detail
