// A description that a merge, a crash or a failed copy has damaged may look like another program's
// file. It would be passed over, and its sheet baked as one loose sprite.
#pragma once

#include <optional>
#include <span>

#include "model/diagnostics.hpp"

namespace baker {

/// A file that no importer takes, and that is not what its extension says.
struct UnparsedFile {
  Location where;
  std::string cause;  ///< What is wrong, then what to do.
  bool has_conflict_marks = false;
  std::vector<std::string> images;  ///< The file names that it mentions, case-folded.
};

/// Nothing for a file that parses, or that is plainly in another program's syntax.
std::optional<UnparsedFile> examine_unclaimed(const std::filesystem::path& path, std::string bytes);

/// Warns of each file that has conflict marks, mentions a loose image, or lies beside one that has
/// its stem. The paths of one folder's files must spell that folder alike.
void warn_of_unparsed_files(std::span<const UnparsedFile> files,
                            std::span<const std::filesystem::path* const> loose_images,
                            Diagnostics& diagnostics);

}  // namespace baker
