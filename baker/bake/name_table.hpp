#pragma once

#include "atlasbin_generated.h"
#include "bake/gather.hpp"

namespace baker {

/// The slots of the hash table that finds a name's first sprite.
std::vector<atlasbin::fb::Slot> build_name_table(const Catalog& catalog,
                                                 std::span<const atlasbin::fb::Sprite> sprites);

/// Changes when any id would come to mean something else.
uint64_t fingerprint_of(const Catalog& catalog);

}  // namespace baker
