#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "system/workers.hpp"

namespace baker {

struct FileToUnpack {
  std::string path;                      ///< From the folder. Needs no escapes in JSON.
  std::function<std::string()> content;  ///< Called from any thread, perhaps twice.
};

/// Writes the files into `folder`, and `json` as its atlas.json, in place of what an earlier unpack
/// wrote there. What was edited since, or is someone else's, stays: if that is in the way, this
/// throws a LocatedError before it changes anything.
void write_unpacked(const std::filesystem::path& folder, std::span<const FileToUnpack> files,
                    std::string json, Workers& workers);

}  // namespace baker
