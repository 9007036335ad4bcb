#pragma once

#include "support/project.hpp"

namespace support {

inline const std::string two_sprites = "left:0,0,8,8\nright:8,0,8,8\n";

inline Picture sheet() { return noise(16, 12).fill(0, 0, 16, 1, 0); }

/// A report less its line of sizes, which depend on how the files are compressed.
inline std::string without_cost(const std::string& report) {
  const size_t start = report.rfind("\nFile size ");
  if (start == std::string::npos) return report;
  return report.substr(0, start) + report.substr(report.find('\n', start + 1));
}

/// A fixture: art/a with two sprites on a sheet, baked to "old".
struct TwoBakes : Project {
  TwoBakes() {
    write_sheet("art/a", sheet(), two_sprites);
    bake_to("old", {"art"});
  }

  /// Bakes the art as it now is, and compares. The report is without_cost().
  static Outcome compare(Words diff_options = {}, Words bake_options = {}) {
    bake_options.emplace_back("art");
    bake_to("new", bake_options);
    diff_options.insert(diff_options.begin(), {"diff", "old", "new"});
    Outcome outcome = run(diff_options);
    outcome.out = without_cost(outcome.out);
    return outcome;
  }
};

}  // namespace support
