#pragma once

#include <filesystem>
#include <vector>

namespace baker {

/// The files of the running program and of the shared libraries that it has loaded.
std::vector<std::filesystem::path> loaded_code_files();

}  // namespace baker
