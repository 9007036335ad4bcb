#pragma once

#include "atlasbin_generated.h"
#include "model/assets.hpp"

namespace baker {

/// The hash table that finds a name's first sprite.
struct NameTable {
  std::vector<uint16_t> pilots;
  std::vector<atlasbin::fb::Slot> slots;
};
NameTable build_name_table(const Assets& assets, std::span<const atlasbin::fb::Sprite> sprites);

}  // namespace baker
