#pragma once

#include <cstdio>
#include <filesystem>

namespace baker {

/// What an OutputFile is written to before it gets its name. Only one writer has a path at a time.
class PartialFile {
 public:
  /// Opens the file empty, once no other writer has it. Sets `problem` if it cannot.
  PartialFile(std::filesystem::path path, std::error_code& problem);
  PartialFile(const PartialFile&) = delete;
  PartialFile& operator=(const PartialFile&) = delete;
  /// Removes the file, unless it was put in place.
  ~PartialFile();

  std::FILE* stream() const { return stream_; }

  /// Renames the flushed file. Whoever has the old `target` open keeps reading the old content.
  std::error_code put_in_place(const std::filesystem::path& target);

 private:
  std::filesystem::path path_;
  std::FILE* stream_ = nullptr;
#ifdef _WIN32
  void* lock_ = nullptr;
#endif
};

}  // namespace baker
