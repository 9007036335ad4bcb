// The stamp: a bake's dependencies on disk, for the next run to check. Only the baker that wrote
// one reads it, so its layout may change freely.
#pragma once

#include <optional>

#include "gather/dependencies.hpp"
#include "model/options.hpp"

namespace baker {

/// Stands for this very baker, run in this folder with that command line.
uint64_t recipe_of(std::string_view command_line);

/// Adds the outputs as they are now, so that losing or changing one calls for a bake too.
Dependencies with_outputs(Dependencies inputs, const BakeOptions& options);

void write_stamp(const fs::path& path, uint64_t recipe, const Dependencies& dependencies);

/// Nothing if the stamp is missing, damaged, or for another recipe.
std::optional<Dependencies> read_stamp(const fs::path& path, uint64_t recipe);

}  // namespace baker
