// The steps of a Spool that differ between systems.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>

namespace baker {

std::filesystem::path temporary_folder();
/// The environment variable that chooses it.
std::string_view temporary_folder_variable();

/// Null on failure.
std::FILE* create_self_deleting(const std::filesystem::path& folder);

/// These return how many bytes they moved, and 0 on failure. Threads need no lock to call them.
size_t write_some(std::FILE* file, uint64_t offset, std::span<const std::byte> bytes);
size_t read_some(std::FILE* file, uint64_t offset, std::span<std::byte> bytes);

/// Why the last of these calls on this thread failed.
std::error_code temporary_file_error();

}  // namespace baker
