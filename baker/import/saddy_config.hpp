#pragma once

#include "import/xml.hpp"
#include "model/source.hpp"

namespace baker {

/// Reads a <globalconfig> root. Reports and skips bad entries.
SourceConfig parse_saddy_config(const XmlDocument& document, Diagnostics& diagnostics);

}  // namespace baker
