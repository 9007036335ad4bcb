#pragma once

#include "import/xml.hpp"
#include "model/source.hpp"

namespace baker {

/// Reads a <sprites> root. Keys are read as red;green;blue. Reports and skips bad entries.
SourceAtlas parse_saddy_sprites(const XmlDocument& document, Diagnostics& diagnostics);

}  // namespace baker
