// The one place that knows which formats of description exist.
#pragma once

#include "import/importer.hpp"

namespace baker {

/// The file's extension in lower case, counting `.atlas.txt` as one.
std::string extension_of(std::string_view file_name);

/// Whether a folder search should look into files with this lower-case extension.
bool is_description_extension(std::string_view extension);

/// Whether the file is some format's whatever it holds.
bool is_claimed_by_name(const std::filesystem::path& path);

/// Throws NotADescription, which says what the file is instead, if no format claims it.
const Importer& importer_for(const std::filesystem::path& path, std::string_view first_bytes);

/// Reads the file, and settles the document.
Document import_with(const Importer& importer, Source source);

}  // namespace baker
