// What Saddy's JSON atlases and resource lists share.
#pragma once

#include "import/document.hpp"
#include "syntax/json.hpp"

namespace baker {

/// The path in `value`. The engine also counts it from the game's folder, which may be any folder
/// above the description.
WrittenPath saddy_path(JsonValue value);

/// The entry's `transparent`, as "r;g;b" or {r, g, b}.
std::optional<Pixel> saddy_key(JsonValue entry);

}  // namespace baker
