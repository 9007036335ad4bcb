#pragma once

#include "bake/gather.hpp"

namespace baker {

/// The slots of the hash table that finds a name's first sprite.
std::vector<uint32_t> build_name_table(const Catalog& catalog);

/// Changes when any id would come to mean something else.
uint64_t fingerprint_of(const Catalog& catalog);

}  // namespace baker
