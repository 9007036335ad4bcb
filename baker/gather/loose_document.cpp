#include "gather/loose_document.hpp"

#include "gather/grid.hpp"
#include "gather/loose_name.hpp"
#include "image/animated_image.hpp"
#include "import/nine_patch.hpp"

namespace baker {
namespace {

DescribedSprite& add_sprite(const LooseImage& image, Document& document) {
  DescribedSprite& sprite = document.sprites.emplace_back();
  sprite.name = image.name;
  sprite.index = static_cast<int32_t>(document.sprites.size() - 1);
  sprite.density = image.density;
  sprite.key = image.settings->key;
  if (image.facts) sprite.region.rect = sprite.region.rect_in(image.facts->size);
  return sprite;
}

void add_frames(const LooseImage& image, const AnimatedImage& animated, Document& document) {
  // Like any PNG, an animated one may be a frame of a numbered animation, by its first image.
  const bool is_png = !is_preview_format(image.file->from_root);
  DescribedAnimation& animation = document.animations.emplace_back();
  animation.name = image.name;
  animation.passes = animated.passes;
  for (uint32_t frame = 0; frame < animated.milliseconds.size(); ++frame) {
    document.sheets.push_back({.path = {}, .frames = animated.frames, .frame = frame});
    DescribedSprite& sprite = add_sprite(image, document);
    sprite.sheet = frame;
    sprite.never_numbered = frame > 0 || !is_png;
    animation.frames.push_back({sprite.name, sprite.index, animated.milliseconds[frame]});
  }
}

}  // namespace

Document describe_loose_image(const LooseImage& image, Diagnostics& diagnostics) {
  const fs::path& path = image.file->path;
  Document document;
  if (image.facts && image.facts->frame_count > 1 && !image.is_nine_patch) {
    try {
      add_frames(image, read_animated_image(path), document);
      return document;
    } catch (const Error& problem) {
      diagnostics.warning({path}, "only the first frame is baked, as {}", problem.what());
    }
  }

  if (image.facts && image.facts->is_turned && image.settings->format == PageFormat::original) {
    throw Error(
        "the JPEG is turned by its EXIF data, which engines may ignore in the format original; "
        "save it upright, or give it another format");
  }
  document.sheets.emplace_back();
  if (image.is_nine_patch) {
    for (const std::string& warning :
         read_nine_patch(read_image(path).image, add_sprite(image, document))) {
      diagnostics.warning({path}, "{}", warning);
    }
  } else if (image.settings->grid && image.facts) {
    for (const Rect& cell : grid_cells(image)) add_sprite(image, document).region.rect = cell;
  } else {
    add_sprite(image, document);
  }
  return document;
}

}  // namespace baker
