#pragma once

#include "gather/sightings.hpp"
#include "model/assets.hpp"
#include "model/diagnostics.hpp"
#include "model/options.hpp"
#include "system/output_file.hpp"

namespace baker {

/// Done before the search, so that a new folder among the inputs is not taken for a change.
void make_output_folders(const BakeOptions& options);

/// Reports an output that would replace an input, another output, or any other source.
void check_output_paths(const BakeOptions& options, const Sightings& inputs,
                        Diagnostics& diagnostics);

/// Puts the finished .atlasbin in place together with the headers and the depfile, if the options
/// ask for them. A header that would not change is left untouched.
void commit_outputs(OutputFile& atlasbin, const Assets& assets, const Sightings& inputs,
                    const BakeOptions& options);

/// Adds the outputs as they are now, so that losing or changing one calls for a bake too.
Sightings with_outputs(Sightings inputs, const BakeOptions& options);

}  // namespace baker
