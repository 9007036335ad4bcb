#pragma once

#include <filesystem>
#include <vector>

namespace baker {

/// The running program. Throws an Error if the system will not say where it is.
std::filesystem::path program_file();

/// The files of the running program and of the shared libraries that it has loaded.
std::vector<std::filesystem::path> loaded_code_files();

}  // namespace baker
