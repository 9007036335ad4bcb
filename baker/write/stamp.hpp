// The stamp: a bake's sightings on disk, for the next run to check. Only the baker that wrote one
// reads it, so its layout may change freely.
#pragma once

#include <optional>

#include "gather/sightings.hpp"

namespace baker {

/// Stands for this very baker, run in this folder with that command line.
uint64_t recipe_of(std::string_view command_line);

void write_stamp(const fs::path& path, uint64_t recipe, const Sightings& sightings);

/// Nothing if the stamp is missing, damaged, or for another recipe.
std::optional<Sightings> read_stamp(const fs::path& path, uint64_t recipe);

}  // namespace baker
