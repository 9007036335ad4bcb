#include "diff/sprite_pixels.hpp"

namespace baker {

Image SpritePixels::untrimmed(const Image& page) const {
  Image image(full);
  image.paste(page, part.rect, left, top);
  return image;
}

SpritePixels pixels_of(const BakedFile& file, std::optional<uint32_t> sprite,
                       std::string_view suffix) {
  if (!sprite) return {};
  const atlasbin::Sprite found = file->sprites()[*sprite];
  const atlasbin::Page page =
      suffix.empty() ? file->pages()[found.page] : *file->find_companion(found.page, suffix);
  if (page.width == 0) return {};
  return {{page.id, rect_of(found)}, found.trim.left, found.trim.top, full_size_of(found)};
}

}  // namespace baker
