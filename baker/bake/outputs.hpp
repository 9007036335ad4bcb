#pragma once

#include "bake/file_finder.hpp"
#include "bake/options.hpp"
#include "model/diagnostics.hpp"
#include "system/output_file.hpp"

namespace baker {

/// Reports an output that is also an input, or another output.
void check_output_paths(const BakeOptions& options, const Dependencies& dependencies,
                        Diagnostics& diagnostics);

/// Puts the finished .atlasbin in place together with the header and the depfile, if the options
/// ask for them. A header that would not change is left untouched.
void commit_outputs(OutputFile& atlasbin, std::string_view header, std::string_view depfile,
                    const BakeOptions& options);

}  // namespace baker
