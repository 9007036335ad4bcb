#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "system/files.hpp"

namespace baker {

/// Everything whose change could change the bake.
struct Dependencies {
  std::set<fs::path> files;
  /// Folders in which a new or removed entry matters.
  std::set<fs::path> folders;
};

struct FoundFile {
  fs::path path;
  fs::path include_folder;  ///< Empty when the file lies where the naming file says.

  /// The folder that its name is measured from: `root`, unless -I found it outside that.
  fs::path naming_root(const fs::path& root) const {
    return include_folder.empty() || is_inside(root, path) ? root : include_folder;
  }
};

/// Turns the paths in source files into real files, as Windows would, and notes the dependencies.
class FileFinder {
 public:
  explicit FileFinder(std::vector<fs::path> include_folders)
      : include_folders_(std::move(include_folders)) {}

  /// Looks for each spelling beside `naming_file`, then in each include folder. Throws an Error
  /// when several files differ from it only in letter case.
  std::optional<FoundFile> find(const fs::path& naming_file,
                                const std::vector<fs::path>& spellings);

  /// The same for one path, but also throws when there is no such file.
  FoundFile require(const fs::path& naming_file, std::string_view written);

  /// The source files in and under `folder`. Skips hidden entries and CMake build folders.
  std::vector<fs::path> search(const fs::path& folder);

  /// Equal for two paths to one folder entry, whether or not it exists. A link to a file is its own
  /// entry, because its own name and folder matter to an atlas.
  std::string identity_of(const fs::path& path);

  void depend_on(const fs::path& file) { dependencies_.files.insert(file); }
  const Dependencies& dependencies() const { return dependencies_; }

 private:
  /// Entries by their case-folded names.
  using Listing = std::multimap<std::string, fs::directory_entry>;

  const Listing& list(const fs::path& folder);
  std::vector<fs::path> matches_in_any_case(const fs::path& folder, const fs::path& relative);
  void search(const fs::path& folder, std::set<std::string>& open_folders,
              std::vector<fs::path>& found);

  std::vector<fs::path> include_folders_;
  std::map<fs::path::string_type, Listing> listings_;
  std::map<fs::path::string_type, std::string> real_folders_;
  Dependencies dependencies_;
};

/// A path from a source file, where a backslash separates folders too.
fs::path written_path(std::string_view written);

}  // namespace baker
