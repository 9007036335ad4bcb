// The files that a bake writes: checking their paths, and putting them in place together.
#pragma once

#include "gather/disk.hpp"
#include "model/assets.hpp"
#include "model/diagnostics.hpp"
#include "model/options.hpp"
#include "system/output_file.hpp"
#include "write/source_guard.hpp"

namespace baker {

struct Output {
  fs::path path;
  OutputKind kind;
};

/// The files that the options ask for.
std::vector<Output> outputs_of(const BakeOptions& options);

/// Done before the search, so that outputs among the art are taken neither for inputs nor for
/// changes.
void prepare_outputs(const BakeOptions& options, Disk& disk);

/// Reports an output that would replace an input, another output, or any other source.
void check_output_paths(const BakeOptions& options, const Dependencies& inputs,
                        Diagnostics& diagnostics);

/// Puts the finished .atlasbin in place together with the headers and the depfile, if the options
/// ask for them. One that would not change is left untouched. Returns what it wrote.
WrittenStarts commit_outputs(OutputFile& atlasbin, const Assets& assets, std::string_view depfile,
                             const BakeOptions& options);

}  // namespace baker
