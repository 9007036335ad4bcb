#pragma once

#include "gather/disk.hpp"
#include "model/diagnostics.hpp"

namespace baker {

/// The source files in and under `folder`, less hidden entries and CMake build folders. Each real
/// folder is visited once, by a path without links if there is one.
std::vector<fs::path> search_folder(const fs::path& folder, Disk& disk, Diagnostics& diagnostics);

}  // namespace baker
