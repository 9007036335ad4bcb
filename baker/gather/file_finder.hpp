#pragma once

#include <optional>

#include "gather/inputs.hpp"
#include "import/document.hpp"

namespace baker {

struct FoundFile {
  fs::path path;
  fs::path include_folder;  ///< Empty when the file lies where the naming file says.

  /// The folder that its name is measured from: `root`, unless it was found in another one.
  fs::path naming_root(const fs::path& root) const {
    return include_folder.empty() || is_inside(root, path) ? root : include_folder;
  }
};

/// Turns the paths in descriptions into real files, as Windows would.
class FileFinder {
 public:
  FileFinder(Disk& disk, std::vector<fs::path> include_folders, const Inputs& inputs)
      : disk_(disk), include_folders_(std::move(include_folders)), inputs_(inputs) {}

  /// Throws an Error when several files match equally well.
  std::optional<FoundFile> find(const Input& naming, const WrittenPath& written);
  /// Also throws when there is no such file.
  FoundFile require(const Input& naming, const WrittenPath& written);

  /// In any letter case, if there is no exact match.
  std::optional<fs::path> find_in(const fs::path& folder, const fs::path& relative);

  Disk& disk() const { return disk_; }

 private:
  /// Images by their case-folded file names.
  using ImageIndex = std::unordered_multimap<std::string, fs::path>;

  bool is_file(const fs::path& path) { return disk_.look_at(path).kind == FileKind::file; }
  std::vector<fs::path> matches_in_any_case(const fs::path& folder, const fs::path& relative);
  std::optional<FoundFile> find_nearby(const fs::path& naming_file,
                                       std::span<const fs::path> spellings);
  std::optional<FoundFile> find_above(const fs::path& naming_file, const fs::path& relative);
  std::optional<FoundFile> find_below(const Input& naming, const fs::path& name);
  const ImageIndex& images_under(const fs::path& folder);

  Disk& disk_;
  std::vector<fs::path> include_folders_;
  const Inputs& inputs_;
  std::map<fs::path, ImageIndex> image_indexes_;
};

/// A path from a description, where a backslash separates folders too.
fs::path written_path(std::string_view written);

/// Where an image would lie, from its description's folder: as written, or else the PNG of that
/// name.
fs::path likeliest_image(const fs::path& description, const WrittenPath& written);

}  // namespace baker
