#pragma once

#include <span>

#include "gather/dependencies.hpp"

namespace baker {

/// The only way in which a bake looks for files, so that nothing it depends on goes unrecorded.
class Disk {
 public:
  /// When `settles`, a file that has only just changed is given time to; see wait_until_settled().
  explicit Disk(bool settles) : settles_(settles) {}

  /// For a path whose content does not matter.
  FileKind probe(const fs::path& path);
  /// For a path that will be read if it is a file.
  FileState look_at(const fs::path& path);

  /// For a search, which may use the entries that are is_searched(). Empty if it is no folder.
  const Listing& search(const fs::path& folder);
  /// The folder's entries that have this name in any letter case.
  std::span<const FolderEntry> entries_named(const fs::path& folder, std::string_view name);

  /// Equal for two paths to one folder entry, whether or not it exists. A link to a file is its own
  /// entry, because its own name and folder matter to an atlas.
  std::string identity_of(const fs::path& path);

  /// Everything so far.
  const Dependencies& dependencies();

 private:
  FolderDependency& depend_on_folder(const fs::path& folder);
  std::pair<FolderDependency*, const Listing*> list(const fs::path& folder);
  FileState settled_state_of(const fs::path& path) const;

  bool settles_;
  Dependencies seen_;
  std::unordered_map<std::string, Listing> listings_;
  std::unordered_map<fs::path::string_type, std::string> real_folders_;
};

}  // namespace baker
