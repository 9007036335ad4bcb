#pragma once

#include <span>

#include "gather/dependencies.hpp"
#include "system/stored_names.hpp"
#include "system/unpacked_files.hpp"

namespace baker {

/// The only way in which a bake looks for files, so that nothing it depends on goes unrecorded.
class Disk {
 public:
  /// When `settles`, a look at a file that has only just changed waits until a further change would
  /// show in its times; see wait_until_settled().
  explicit Disk(bool settles) : settles_(settles) {}

  /// For a path whose content does not matter.
  FileKind probe(const fs::path& path);
  /// For a path that will be read if it is a file.
  FileState look_at(const fs::path& path);

  /// The folder's entries, or none if it is no folder. The caller may go by those that are
  /// is_noticed(), or by any with Interest::all.
  const Listing& search(const fs::path& folder,
                        FolderDependency::Interest interest = FolderDependency::Interest::noticed);
  /// The folder's entries that have this name in any letter case.
  std::span<const FolderEntry> entries_named(const fs::path& folder, std::string_view name);
  /// For an entry whose being there matters whatever its kind, as when a pattern matches it.
  void depend_on_entry(const fs::path& folder, std::string_view name) {
    entries_named(folder, name);
  }

  /// `folder / path`. Where letter case does not matter, `path` takes the case that is on the disk.
  fs::path as_stored(const fs::path& folder, const fs::path& path) {
    return stored_names_.as_stored(folder, path);
  }
  /// Equal for two paths to one folder entry, whether or not it exists. A link to a file is its own
  /// entry, because its own name and folder matter to an atlas.
  std::string identity_of(const fs::path& path);

  /// Names a file that this bake will write. Comes before any search.
  void expect_output(const fs::path& path);
  /// Whether a file is no input, because atlasbin wrote it: an earlier output at a path of this
  /// bake's, an unedited file in an unpacked folder, or any other output that is named as a
  /// description or a font. One that is named as an image is found out when it is probed.
  /// `below_input` is the end of its path, from the folder that was searched.
  bool is_own_output(const fs::path& file, std::string_view below_input);

  /// For a bake with a warning or an error, which a new file of any name might put right.
  void depend_on_every_entry();
  void depend_on_outputs(WrittenStarts outputs) { seen_.outputs = std::move(outputs); }
  /// Everything so far.
  const Dependencies& dependencies();

 private:
  FolderDependency& depend_on_folder(const fs::path& folder);
  std::pair<FolderDependency*, const Listing*> list(const fs::path& folder);
  FileState settled_state_of(const fs::path& path) const;
  const std::string& real_folder(const fs::path& folder);
  bool is_unpacked(const fs::path& file, std::string_view below_input);

  bool settles_;
  Dependencies seen_;
  std::unordered_map<std::string, Listing> listings_;
  std::unordered_map<fs::path::string_type, std::string> real_folders_;
  StoredNames stored_names_;
  std::multimap<std::string, std::string> output_folders_;   ///< Identities, by the output's name.
  std::unordered_map<std::string, UnpackedFiles> unpacked_;  ///< By folder.
};

}  // namespace baker
