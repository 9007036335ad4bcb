// From the image files that no description names to the images that become sprites.
#pragma once

#include "gather/companions.hpp"

namespace baker {

/// The atlas of the loose images that are in no folder below the root.
constexpr std::string_view root_atlas = "root";

struct LooseImage {
  const std::string* identity = nullptr;
  const Input* file = nullptr;
  std::string_view atlas;
  std::string name;
  bool is_nine_patch = false;
  double named_density = 1;
  double density = 1;               ///< The same, unless a rule gives one.
  std::optional<ImageFacts> facts;  ///< Unset if the file is damaged, which decoding will report.
  Matches matches;
  SharedSettings settings;
  std::vector<FoundCompanion> companions;
};

/// Whether a described sprite has that name in the atlas: with index 0, or else with `any_index`.
using IsDescribed =
    std::function<bool(std::string_view atlas, const std::string& name, bool any_index)>;

struct LooseImages {
  std::vector<LooseImage> chosen;  ///< By atlas and name.
  /// The identities of those, and of their other densities, which are not passed over either.
  std::vector<const std::string*> used;
};

/// Takes the `files`, which are entries of Inputs::files. It leaves out companions, picks one of
/// each image's densities, and keeps the extension in the name of one that would repeat another's.
LooseImages choose_loose_images(std::span<const std::pair<const std::string, Input>* const> files,
                                CompanionFinder& companions, const IsDescribed& is_described,
                                const Gathering& gathering);

}  // namespace baker
