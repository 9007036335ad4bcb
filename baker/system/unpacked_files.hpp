#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace baker {

/// The files that `unpack` wrote into a folder, with a checksum of each, as its atlas.json records
/// them. One that has been edited since is someone's work. Paths are relative to the folder.
class UnpackedFiles {
 public:
  static constexpr const char* list_name = "atlas.json";

  UnpackedFiles() = default;
  /// Empty if the folder has no such record. Throws an Error if it cannot be read.
  explicit UnpackedFiles(const std::filesystem::path& folder);

  struct File {
    std::string path, checksum;
  };
  /// `path` must need no escapes in JSON.
  static File record_of(const std::string& path, std::string_view content);
  void add(const File& file);
  /// Adds the record to the text of a JSON object, as its last member.
  std::string recorded_in(std::string json) const;

  /// Whether `file`, which lies at `path`, still holds what was written there.
  bool is_unedited(std::string_view path, const std::filesystem::path& file) const;

  /// By case-folded path.
  const std::map<std::string, File>& files() const { return files_; }

 private:
  std::map<std::string, File> files_;
};

}  // namespace baker
