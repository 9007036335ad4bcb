#pragma once

#include "atlasbin_generated.h"
#include "gather/gather.hpp"

namespace baker {

/// The hash table that finds a name's first sprite.
struct NameTable {
  std::vector<uint16_t> pilots;
  std::vector<atlasbin::fb::Slot> slots;
};
NameTable build_name_table(const Catalog& catalog, std::span<const atlasbin::fb::Sprite> sprites);

/// Changes when any id would come to mean something else.
uint64_t fingerprint_of(const Catalog& catalog);

}  // namespace baker
