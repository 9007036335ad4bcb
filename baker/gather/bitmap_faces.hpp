#pragma once

#include "gather/face_table.hpp"
#include "gather/font_regions.hpp"

namespace baker {

/// Makes faces of BMFont descriptions in two steps: their image files have to be known before the
/// loose images are chosen, and their regions are known only once the atlases are complete.
class BitmapFaces {
 public:
  BitmapFaces(Assets& assets, SheetTable& sheets, const Gathering& gathering)
      : assets_(assets), sheets_(sheets), gathering_(gathering), regions_(assets) {}

  /// The description must outlive this.
  void add_pages(const Description& description);
  void add_faces(FaceTable& faces);

 private:
  /// What one page of a font lies in: an image file, or else a region of an atlas.
  struct Page {
    fs::path image;                ///< Empty if it is no file.
    std::optional<SheetUse> use;   ///< Set if that file serves as a sheet, unchanged.
    bool is_grey = false;          ///< Its glyphs are grey on black.
    std::optional<Sprite> region;  ///< The sprite of an atlas that it is.
    Region area;                   ///< All of it, on its sheet. It has no rect if that is unknown.
    std::map<uint32_t, uint32_t> sheet_of_channel;  ///< See PageChannels.
  };
  struct Font {
    const Description* description;
    uint32_t file;
    FileRules rules;
    std::map<uint32_t, Page> pages;  ///< By id.
  };

  void add_page(Font& font, const DescribedFace::Page& described, const WrittenPath& image);
  void settle_page(Font& font, const DescribedFace::Page& described);
  void add_face(Font& font, FaceTable& faces);
  uint32_t sheet_for(const DescribedGlyph& glyph, const Font& font, Page& page, FaceTable& faces);

  Assets& assets_;
  SheetTable& sheets_;
  const Gathering& gathering_;
  FontRegions regions_;
  std::vector<Font> fonts_;
};

}  // namespace baker
