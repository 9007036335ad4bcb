#pragma once

#include <string>

#include "atlasbin/atlasbin.hpp"

namespace support {

/// All that a game can read from a file, as text, or the first failure on the way. It calls every
/// part of the reader, and stays quick whatever sizes the file claims.
atlasbin::Result<std::string> content_of(std::string_view bytes);

}  // namespace support
