#pragma once

#include "gather/catalog.hpp"

namespace baker {

/// Fills Assets::sheets: one for each image file, however many descriptions name it.
class SheetTable {
 public:
  SheetTable(Assets& assets, FileFinder& finder, const Context& context)
      : assets_(assets),
        finder_(finder),
        context_(context),
        kept_("--keep", context.options.keep) {}

  /// Finds the image, and returns its sheet. `file` is the description's position in Assets::files.
  /// Throws an Error if there is no such image.
  uint32_t add(const DescribedSheet& described, const Input& description, uint32_t file,
               const std::string& atlas);
  uint32_t add_loose(const std::string& identity, const Input& image, const std::string& atlas);

  /// Whether the file is a sheet, or a link to it is.
  bool has(const std::string& identity) const {
    return by_identity_.contains(identity) || link_targets_.contains(identity);
  }

  /// Once the sprites are in place, settles which sheets are packed, and the names of the others.
  void finish();

 private:
  struct Origin {
    std::string first_atlas;
    std::optional<size_t> keep_match;
  };

  FoundFile find(const WrittenPath& written, const Input& description);
  /// `fill` is called only for a sheet that is new.
  uint32_t sheet_for(const std::string& identity, std::string name, const std::string& atlas,
                     const std::function<void(Sheet&)>& fill);
  void use_file(Sheet& sheet, const fs::path& path);
  void choose_packing(Sheet& sheet, bool is_kept) const;
  void measure_whole_sprites(const Sheet& sheet) const;
  void make_names_distinct();

  Assets& assets_;
  FileFinder& finder_;
  const Context& context_;
  Patterns kept_;
  std::unordered_map<std::string, uint32_t> by_identity_;
  std::set<std::string> link_targets_;
  std::vector<Origin> origins_;  ///< By sheet.
};

}  // namespace baker
