#pragma once

#include "support/project.hpp"

namespace support {

inline const std::string two_sprites = "left:0,0,8,8\nright:8,0,8,8\n";

inline Picture sheet() { return noise(16, 12).fill(0, 0, 16, 1, 0); }

/// A fixture: art/a with two sprites on a sheet, baked to "old".
struct TwoBakes : Project {
  TwoBakes() {
    write_sheet("art/a", sheet(), two_sprites);
    bake_to("old", {"art"});
  }

  /// Bakes the art as it now is, and compares.
  static Outcome compare(Words diff_options = {}, Words bake_options = {}) {
    bake_options.emplace_back("art");
    bake_to("new", bake_options);
    diff_options.insert(diff_options.begin(), {"diff", "old", "new"});
    return run(diff_options);
  }
};

}  // namespace support
