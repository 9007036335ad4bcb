#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include "system/partial_file.hpp"

namespace baker {

/// A file that appears whole or not at all, and leaves readers of the old one undisturbed.
///
/// It is written under a fixed, locked name beside its path and then renamed. So writers of one
/// path take turns, and the next one reuses what a killed one left. Failures throw a LocatedError.
class OutputFile {
 public:
  /// Makes missing folders. If `path` is a link, its target is what gets replaced.
  explicit OutputFile(const std::filesystem::path& path);

  void write(std::span<const std::byte> bytes);
  void write(std::string_view text) { write(std::as_bytes(std::span(text))); }

  /// Fails if the disk is full. Call it on every file of a set before committing any.
  void flush();
  /// Gives the file its name. Without this, nothing is left of it.
  void commit();

  /// The first bytes that were written: enough for a baked file's header.
  const std::string& opening() const { return opening_; }

 private:
  [[noreturn]] void fail(std::error_code cause) const;

  std::filesystem::path name_, target_;
  std::optional<PartialFile> partial_;
  std::string opening_;
};

/// Whether this is the name of a file that an OutputFile keeps beside its path for a while.
bool is_partial_output(std::string_view name);

void write_file(const std::filesystem::path& path, std::string_view content);

}  // namespace baker
