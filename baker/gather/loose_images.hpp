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
  uint64_t file_size = 0;
  double named_density = 1;         ///< From an ending such as @2x.
  double density = 1;               ///< The same, unless a rule gives one.
  std::optional<ImageFacts> facts;  ///< Unset if the file is damaged, which decoding will report.
  Matches matches;
  SharedSettings settings;
  std::vector<FoundCompanion> companions;
  /// The identities of the files that it was chosen over, such as a.png for a@2x.png.
  std::vector<const std::string*> other_densities;
};

/// Whether a described sprite of the atlas has that name. Unless `any_index`, it must also have the
/// index 0.
using IsDescribed =
    std::function<bool(std::string_view atlas, const std::string& name, bool any_index)>;

struct LooseImages {
  std::vector<LooseImage> all;
  std::vector<LooseImage*> chosen;  ///< Those that give sprites, by atlas and name.
};

/// Takes the `files`, which are entries of Inputs::files. It leaves out companions, picks one of
/// each image's densities, and keeps the extension in the name of one that would repeat another's.
LooseImages choose_loose_images(std::span<const std::pair<const std::string, Input>* const> files,
                                CompanionFinder& companions, const IsDescribed& is_described,
                                const Gathering& gathering);

}  // namespace baker
