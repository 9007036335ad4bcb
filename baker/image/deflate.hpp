#pragma once

#include <string>
#include <string_view>

namespace baker {

/// A zlib stream, as PNG holds and browsers read. `level` runs from 1, the quickest, to 12.
std::string deflate_zlib(std::string_view bytes, int level);

}  // namespace baker
