#pragma once

#include "gather/open_atlas.hpp"
#include "gather/sheets.hpp"

namespace baker {

/// Fills the atlases, sprites, animations and groups of the Assets, from documents and their rules.
class AtlasBuilder {
 public:
  AtlasBuilder(Assets& assets, const Gathering& gathering)
      : assets_(assets), gathering_(gathering) {}

  /// `sheets` has one for each of the document's, unless that had an error. `file` is its position
  /// in Assets::files.
  void add(std::string_view atlas, Document document, uint32_t file,
           std::span<const std::optional<SheetUse>> sheets, bool is_loose_image);

  /// An IsDescribed, for use once all descriptions are in and before any loose image is.
  bool has_sprite(std::string_view atlas, const std::string& name, bool any_index);

  /// Groups are numbered as they come, until order_groups().
  std::optional<uint32_t> group_of(const FileRules& rules);

  /// Moves the atlases into the Assets, by name, with their sprites and animations.
  void finish();
  /// Numbers the groups in the order of their names, once every sprite and glyph is in.
  void order_groups();

 private:
  bool add_ruled_animations(OpenAtlas& open, Document& document, uint32_t file,
                            const ResolvedSettings& settings) const;
  void close(const std::string& name, OpenAtlas open);

  Assets& assets_;
  const Gathering& gathering_;
  std::map<std::string, OpenAtlas, std::less<>> open_;
  /// By atlas and then name: whether a sprite has the index 0.
  std::map<const OpenAtlas*, std::map<std::string, bool>> known_names_;
  std::map<std::string, uint32_t> groups_;
};

}  // namespace baker
