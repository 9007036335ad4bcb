// The steps of an OutputFile that differ between systems.
#pragma once

#include <cstdio>
#include <filesystem>

namespace baker {

/// Opens the file empty, once no other writer has it open. It can be renamed and removed while
/// open.
std::FILE* open_exclusively(const std::filesystem::path& partial, std::error_code& problem);

/// Renames `partial` to `target`. Whoever has the old target open keeps reading the old content.
std::error_code put_in_place(const std::filesystem::path& partial,
                             const std::filesystem::path& target);

}  // namespace baker
