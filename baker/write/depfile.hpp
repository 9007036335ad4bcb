// A depfile for Make and Ninja. A path that they cannot follow makes the output always out of date
// rather than ever stale.
#pragma once

#include "gather/sightings.hpp"
#include "model/diagnostics.hpp"

namespace baker {

void warn_of_unfollowable_paths(const Sightings& inputs, Diagnostics& diagnostics);

std::string depfile(const fs::path& output, const Sightings& inputs);

/// One that asks for another bake, whatever the files' times.
std::string overdue_depfile(const fs::path& output);

}  // namespace baker
