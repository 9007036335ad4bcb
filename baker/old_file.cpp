#include "old_file.hpp"

#include <algorithm>

namespace baker {
namespace {

/// Calls `visit` with the id of each sprite or glyph that the file has too, and with its old
/// record.
void for_each_survivor(const atlasbin::File& file, const Assets& assets, auto visit) {
  for (const Atlas& atlas : assets.atlases) {
    const auto old_atlas = file.find_atlas(atlas.name);
    if (!old_atlas) continue;
    const std::span<const Sprite> sprites = assets.sprites_of(atlas);
    for (const atlasbin::Sprite& was : file.sprites(*old_atlas)) {
      const auto is = std::ranges::equal_range(sprites, name_and_index(was), {}, name_and_index);
      if (!is.empty()) visit(static_cast<size_t>(is.data() - assets.sprites.data()), was);
    }
  }
  for (const Face& face : assets.faces) {
    const auto old_face = file.find_face(face.name, face.size);
    if (!old_face) continue;
    for (const Glyph& glyph : face.glyphs) {
      const auto was = file.find_glyph(*old_face, glyph.code);
      if (glyph.sprite && was) visit(*glyph.sprite, *was);
    }
  }
}

}  // namespace

OldLayout layout_in(const BakedFile& file, const Assets& assets) {
  file.check_pages();
  OldLayout old{{}, std::vector<std::optional<OldLayout::Place>>(assets.sprites.size()), {}};
  std::vector<uint32_t> ids;
  std::vector<std::optional<uint32_t>> position_of_page(file->pages().size());
  std::vector<std::vector<Rect>> rects = file.rects_by_page();
  for (const atlasbin::Page& page : file->pages()) {
    if (!file.is_packed(page)) continue;
    position_of_page[page.id] = static_cast<uint32_t>(ids.size());
    ids.push_back(page.id);
    std::erase_if(rects[page.id], std::mem_fn(&Rect::empty));
    old.pages.push_back({std::string(page.name),
                         {{page.width, page.height}, page.format, page.levels, true, page.data},
                         std::move(rects[page.id])});
  }
  old.pixels = [&file, ids](uint32_t page, const Rect& part) {
    return file.decode_page(file->pages()[ids[page]], std::span(&part, 1)).copy(part);
  };
  for_each_survivor(*file, assets, [&](size_t id, const auto& was) {
    const Rect rect = rect_of(was);
    if (rect.empty()) return;
    if (const std::optional<uint32_t> page = position_of_page[was.page])
      old.places[id] = {*page, rect};
  });
  return old;
}

}  // namespace baker
