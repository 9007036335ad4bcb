// A depfile for Make and Ninja. A path that they cannot follow makes the output always out of date
// rather than ever stale.
#pragma once

#include "gather/dependencies.hpp"
#include "model/diagnostics.hpp"
#include "model/options.hpp"

namespace baker {

void warn_of_unfollowable_paths(const Dependencies& inputs, Diagnostics& diagnostics);

std::string depfile(const fs::path& output, const Dependencies& inputs);

/// The last step of a bake with a depfile. A build tool bakes again only for an input that is newer
/// than the output, so this dates the output, and asks for another bake if an input has changed.
void date_for_build_tools(const Dependencies& inputs, const BakeOptions& options);

}  // namespace baker
