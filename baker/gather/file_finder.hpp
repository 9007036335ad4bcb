#pragma once

#include <optional>

#include "gather/disk.hpp"

namespace baker {

struct FoundFile {
  fs::path path;
  fs::path include_folder;  ///< Empty when the file lies where the naming file says.

  /// The folder that its name is measured from: `root`, unless -I found it outside that.
  fs::path naming_root(const fs::path& root) const {
    return include_folder.empty() || is_inside(root, path) ? root : include_folder;
  }
};

/// Turns the paths in source files into real files, as Windows would.
class FileFinder {
 public:
  FileFinder(Disk& disk, std::vector<fs::path> include_folders)
      : disk_(disk), include_folders_(std::move(include_folders)) {}

  /// Looks for each spelling beside `naming_file`, then in each include folder. Throws an Error
  /// when several files differ from it only in letter case.
  std::optional<FoundFile> find(const fs::path& naming_file,
                                const std::vector<fs::path>& spellings);

  /// The same for one path, but also throws when there is no such file.
  FoundFile require(const fs::path& naming_file, std::string_view written);

  Disk& disk() const { return disk_; }

 private:
  bool is_file(const fs::path& path) { return disk_.look_at(path).kind == FileKind::file; }
  std::vector<fs::path> matches_in_any_case(const fs::path& folder, const fs::path& relative);

  Disk& disk_;
  std::vector<fs::path> include_folders_;
};

/// A path from a source file, where a backslash separates folders too.
fs::path written_path(std::string_view written);

}  // namespace baker
