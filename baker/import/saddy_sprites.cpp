#include "import/saddy_sprites.hpp"

#include <map>

#include "import/fields.hpp"
#include "import/repeats.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

Pixel parse_key(std::string_view text) {
  const Numbers numbers(text, "transparent");
  numbers.expect(3, "red;green;blue");
  const auto channel = [&](size_t position) {
    const int32_t value = numbers.whole(position);
    if (value < 0 || value > 255) {
      throw Error("the colour key {} has the value {}; keep each one within 0-255", excerpt(text),
                  value);
    }
    return static_cast<uint32_t>(value);
  };
  const std::array channels{channel(0), channel(1), channel(2)};
  return make_pixel(channels[0], channels[1], channels[2], 0);
}

SourceSprite parse_entry(const XmlEntry& entry) {
  SourceSprite sprite;
  sprite.name = checked_name(entry.name());
  sprite.line = entry.line();
  sprite.size = Numbers(entry.required("size"), "size").expect(2, "width;height").size(0);
  sprite.rect = Numbers(entry.required("texrect"), "texrect").expect(4, "x;y;width;height").rect(1);
  if (const auto index = entry.optional("index")) {
    sprite.index = Numbers(*index, "index").expect(1, "one whole number").whole(0);
  }
  if (const auto key = entry.optional("transparent")) sprite.key = parse_key(*key);
  return sprite;
}

/// Drops the images that only overridden entries name, so that they need not exist.
void drop_unused_images(SourceAtlas& atlas) {
  std::vector<SourceImage> used;
  std::map<uint32_t, uint32_t> new_position;
  for (SourceSprite& sprite : atlas.sprites) {
    const auto [entry, is_new] = new_position.try_emplace(sprite.image, used.size());
    if (is_new) used.push_back(atlas.images[sprite.image]);
    sprite.image = entry->second;
  }
  atlas.images = std::move(used);
}

}  // namespace

SourceAtlas parse_saddy_sprites(const XmlDocument& document, Diagnostics& diagnostics) {
  SourceAtlas atlas;
  std::map<std::string, uint32_t> image_positions;
  document.for_each_entry(diagnostics, [&](const XmlEntry& entry) {
    entry.warn_of_others({"texture", "size", "texrect", "index", "transparent"}, document.path(),
                         diagnostics);
    const auto [image, is_new] =
        image_positions.try_emplace(std::string(entry.required("texture")), atlas.images.size());
    if (is_new) atlas.images.push_back({image->first, false, entry.line()});
    atlas.sprites.push_back(parse_entry(entry));
    atlas.sprites.back().image = image->second;
  });
  atlas.sprites = without_repeats(
      std::move(atlas.sprites), Winner::last,
      [](const SourceSprite& sprite) {
        return std::pair(std::string_view(sprite.name), sprite.index);
      },
      [&](const SourceSprite& loser, const SourceSprite& winner) {
        diagnostics.warning(
            {document.path(), loser.line},
            "{} with index {} on line {} is repeated on line {}, which wins; remove "
            "one or give it another index",
            excerpt(loser.name), loser.index, loser.line, winner.line);
      });
  drop_unused_images(atlas);
  return atlas;
}

}  // namespace baker
