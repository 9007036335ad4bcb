#pragma once

#include <set>

#include "gather/gathering.hpp"

namespace baker {

/// Each character that can be seen in the files that `characters` names, with the first place that
/// has it. The names start at the rules file's folder, or else at `root`. Throws a LocatedError for
/// a file that is missing or is no text.
std::map<char32_t, Location> read_characters(const ResolvedSettings& settings, const fs::path& root,
                                             const Gathering& gathering);

}  // namespace baker
