#pragma once

#include <unordered_set>

#include "gather/catalog.hpp"
#include "gather/explained_file.hpp"

namespace baker {

struct Assembled {
  Assets assets;
  /// The keys in Inputs::files of the images that gave something, or are another density of one
  /// that did.
  std::unordered_set<const std::string*> used_inputs;
  std::vector<const fs::path*> loose_images;
};

/// Makes the Assets from the described atlases, the loose images among the inputs, and the fonts.
Assembled assemble(Catalog& catalog, const Gathering& gathering, ExplainedFile& explained);

}  // namespace baker
