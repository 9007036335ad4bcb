#pragma once

#include "gather/catalog.hpp"
#include "gather/loose_images.hpp"

namespace baker {

/// The sections that cover a file, and what they come to.
struct FileRules {
  Matches matches;
  SharedSettings settings = {};
};

/// A sheet as one file uses it, with the rules of that file and of the image.
struct SheetUse : FileRules {
  uint32_t id = 0;  ///< A position in Assets::sheets.
};

/// Fills Assets::sheets: one for each image file, however many descriptions name it.
class SheetTable {
 public:
  SheetTable(Assets& assets, const Gathering& gathering) : assets_(assets), gathering_(gathering) {}

  /// For the sheet at that `position` in the document. `file` is the description's position in
  /// Assets::files. Throws an Error if there is no suitable image.
  SheetUse add(const Input& description, const Document& document, uint32_t position, uint32_t file,
               const std::string& atlas);
  /// Once every description is in: a sheet has the rules of all that name it.
  void settle_described(CompanionFinder& companions);
  SheetUse add_loose(const LooseImage& image, const DescribedSheet& described, uint32_t file);

  /// For an image that a description uses, though not as a sheet.
  void claim(const fs::path& image) { claimed_.insert(gathering_.disk().identity_of(image)); }

  /// Whether the file is a described sheet, or a link to it is, or it is claimed.
  bool has(const std::string& identity) const {
    return by_identity_.contains(identity) || claimed_.contains(identity);
  }
  /// Null for a file that is no described sheet.
  const Matches* matches_of(const std::string& identity) const;

  /// Once the sprites are in place, settles which sheets are packed, and the names of the others.
  void finish();

 private:
  struct Described {
    std::string identity, first_atlas;
    Matches matches;
  };

  Sheet& new_sheet(std::string name, uint32_t file, const DescribedSheet& described);
  void add_companions(Sheet& sheet, std::span<const FoundCompanion> companions);
  void make_names_distinct();

  Assets& assets_;
  const Gathering& gathering_;
  std::unordered_map<std::string, uint32_t> by_identity_;
  std::set<std::string> claimed_;
  std::vector<Described> described_;  ///< By sheet. The loose ones come after these.
};

}  // namespace baker
