#pragma once

#include <unordered_set>

#include "gather/catalog.hpp"

namespace baker {

struct Assembled {
  Assets assets;
  /// The identities of the images that gave something, or are another density of one that did.
  std::unordered_set<std::string_view> used_inputs;
  std::vector<fs::path> loose_images;
};

/// Told which sections cover a file in the end: its own, and for an image also those of its
/// descriptions and its other densities.
using OnMatches = std::function<void(const std::string& identity, const Matches&)>;

/// Makes the Assets from the described atlases, the loose images among the inputs, and the fonts.
Assembled assemble(Catalog& catalog, const Gathering& gathering, const OnMatches& on_matches);

}  // namespace baker
