#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string_view>

namespace baker {

/// A file that appears whole or not at all, and leaves readers of the old one undisturbed.
///
/// It is written under a fixed, locked name beside its path and then renamed. So writers of one
/// path take turns, and the next one reuses what a killed one left. Failures throw a LocatedError.
class OutputFile {
 public:
  /// Makes missing folders. If `path` is a link, its target is what gets replaced.
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::span<const std::byte> bytes);
  void write(std::string_view text) { write(std::as_bytes(std::span(text))); }

  /// Finds out about a full disk. Call it on every file of a set before committing any.
  void flush();
  void commit();

 private:
  [[noreturn]] void fail(std::error_code cause) const;

  std::filesystem::path name_, target_, partial_;
  std::FILE* file_ = nullptr;
};

void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace baker
