#pragma once

#include "gather/file_finder.hpp"
#include "gather/image_probes.hpp"
#include "system/context.hpp"

namespace baker {

/// What the steps of gathering all need, once the inputs have been searched.
struct Gathering : Context {
  const Inputs& inputs;
  Rules& rules;
  FileFinder& finder;
  ImageProbes& probes;

  Disk& disk() const { return finder.disk(); }
  Matches matches_of(const Input& file) const { return rules.match(file.path, file.from_root); }
};

}  // namespace baker
