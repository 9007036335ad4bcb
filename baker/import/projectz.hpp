#pragma once

#include "import/text_file.hpp"
#include "model/diagnostics.hpp"
#include "model/source.hpp"

namespace baker {

/// Reads a ProjectZ .atlas. Reports and skips bad entries; throws a LocatedError for a bad header.
SourceAtlas parse_projectz(const TextFile& file, Diagnostics& diagnostics);

}  // namespace baker
