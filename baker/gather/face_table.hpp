#pragma once

#include "gather/atlas_builder.hpp"

namespace baker {

/// Fills Assets::faces. Each glyph's picture becomes a sprite that no atlas lists, after those of
/// the atlases, so layout packs, reduces and encodes it like any other, and only the writer tells
/// them apart.
class FaceTable {
 public:
  FaceTable(Assets& assets, AtlasBuilder& atlases, const Gathering& gathering)
      : assets_(assets), atlases_(atlases), gathering_(gathering) {}

  /// The next glyphs are this face's. `from_root` is its file's, if that is what it is named after.
  void open(Face face, Place place, const FileRules& rules, std::string from_root);
  /// A sheet that is never a page, for glyphs that have no image file. Throws an Error if the
  /// settings or the options rule that out.
  uint32_t add_sheet(Sheet sheet, const ResolvedSettings& settings);
  /// By rising code. `sprite` has its sheet and geometry, and is blank if its rect is empty.
  /// `region` is the sprite of an atlas that it is a part of, if any.
  void add_glyph(Glyph glyph, Sprite sprite, const Sprite* region = nullptr);

  /// Orders the faces, and leaves each name and size to one.
  void finish();

 private:
  struct Entry {
    Face face;
    Place place;
    std::optional<uint32_t> group;
    std::string from_root;
  };

  Assets& assets_;
  AtlasBuilder& atlases_;
  const Gathering& gathering_;
  std::vector<Entry> entries_;
};

}  // namespace baker
