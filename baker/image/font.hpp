#pragma once

#include <string_view>

namespace baker {

/// "ttf", "otf" or "ttc". Throws an Error unless `bytes` is a whole TrueType or OpenType file.
std::string_view font_extension(std::string_view bytes);

}  // namespace baker
