#pragma once

#include "bake/file_finder.hpp"
#include "model/diagnostics.hpp"

namespace baker {

/// A depfile for Make and Ninja. A path that they cannot follow gets a warning, and makes the
/// output always out of date rather than ever stale.
std::string depfile(const fs::path& output, const Dependencies& dependencies,
                    Diagnostics& diagnostics);

}  // namespace baker
