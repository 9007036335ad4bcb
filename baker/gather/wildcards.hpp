#pragma once

#include "gather/disk.hpp"

namespace baker {

/// The paths that an input stands for: itself, or else the matches of its * and ?, which no shell
/// on Windows expands. A wildcard stays within one name, in any letter case, and sees only what a
/// search of the folder would take.
/// Throws an Error if wildcards match nothing.
std::vector<fs::path> expand_wildcards(const fs::path& input, Disk& disk);

/// The files of any kind that match, less hidden ones and backups. They are about to be read.
std::vector<fs::path> files_matching(const fs::path& path, Disk& disk);

}  // namespace baker
