#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "system/temporary_file.hpp"

namespace baker {

/// temp_directory_path() fails on an empty TMPDIR, and does not say which folder it tried.
std::filesystem::path temporary_folder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

std::string_view temporary_folder_variable() { return "TMPDIR"; }

std::FILE* create_self_deleting(const std::filesystem::path& folder) {
  std::string path = folder / ".atlasbin-XXXXXX";
  const int descriptor = mkstemp(path.data());
  if (descriptor < 0) return nullptr;
  unlink(path.c_str());
  return fdopen(descriptor, "w+b");
}

size_t write_some(std::FILE* file, uint64_t offset, std::span<const std::byte> bytes) {
  return static_cast<size_t>(std::max<ssize_t>(
      0, pwrite(fileno(file), bytes.data(), bytes.size(), static_cast<off_t>(offset))));
}

size_t read_some(std::FILE* file, uint64_t offset, std::span<std::byte> bytes) {
  return static_cast<size_t>(std::max<ssize_t>(
      0, pread(fileno(file), bytes.data(), bytes.size(), static_cast<off_t>(offset))));
}

std::error_code temporary_file_error() { return {errno, std::generic_category()}; }

}  // namespace baker
