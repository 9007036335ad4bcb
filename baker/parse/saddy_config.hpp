#pragma once

#include "model/source.hpp"
#include "parse/xml.hpp"

namespace baker {

/// Reads a <globalconfig> root. Reports and skips bad entries.
SourceConfig parse_saddy_config(const XmlDocument& document, Diagnostics& diagnostics);

}  // namespace baker
