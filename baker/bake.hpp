#pragma once

#include "summary.hpp"

namespace baker {

struct BakeResult {
  std::vector<Diagnostic> diagnostics;
  /// Unset if the bake failed, which leaves the outputs as they were.
  std::optional<BakeSummary> summary;
  /// While these hold, baking again would end the same way, unless the system failed it.
  Dependencies dependencies;
  bool system_failed = false;  ///< As when the disk is full.
};

/// Gathers the inputs, lays them out, encodes the pages and writes every output. Problems come back
/// as diagnostics.
BakeResult bake(const BakeOptions& options, const Progress& progress);

/// Reads the inputs as a bake would, and returns the settings of `options.explain`.
std::string explain_file(const BakeOptions& options, Diagnostics& diagnostics);

}  // namespace baker
