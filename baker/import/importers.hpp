// The one place that knows which formats of description exist.
#pragma once

#include "import/importer.hpp"

namespace baker {

/// Whether a folder search should look into files with this lower-case extension.
bool is_description_extension(std::string_view extension);

/// Whether some format claims the file by its name alone, whatever it holds.
bool is_claimed_by_name(const std::filesystem::path& path);

/// Throws NotADescription, which says what the file is instead, if no format claims it.
const Importer& importer_for(const std::filesystem::path& path, std::string_view first_bytes);

/// Reads the file, and then calls Document::settle().
Document import_with(const Importer& importer, Source source);

}  // namespace baker
