#pragma once

#include "read/baked_file.hpp"

namespace baker {

/// Writes each level of each page, each font, and atlas.json. Whatever the names are, each gets its
/// own file, and every file lies under `folder`.
void unpack(const BakedFile& file, const std::filesystem::path& folder);

}  // namespace baker
