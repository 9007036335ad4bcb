#include "layout/sheet_copies.hpp"

#include "image/colour_key.hpp"
#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

KeyedRects keyed_rects(const Assets& assets, std::span<const uint32_t> sprites, Size sheet) {
  KeyedRects keyed;
  for (const uint32_t id : sprites) {
    const Sprite& sprite = assets.sprites[id];
    if (sprite.key) keyed[*sprite.key].push_back(sprite.region.rect_in(sheet));
  }
  return keyed;
}

/// One message for each key, at the first line that has it.
void report_idle_keys(const Assets& assets, const Sheet& sheet, const Image& image,
                      const KeyedRects& idle, const Context& context) {
  KeyedRects swapped;
  if (!context.options.key_order) {
    for (const auto& [key, rects] : idle) swapped[swap_green_and_blue(key)] = rects;
  }
  const std::set<Pixel> match_swapped = survey_keys(image, swapped, {}).matching;

  std::map<Pixel, const Sprite*> first_with;
  for (const uint32_t id : sheet.sprites) {
    const Sprite& sprite = assets.sprites[id];
    if (!sprite.key || !idle.contains(*sprite.key)) continue;
    const Sprite*& first = first_with[*sprite.key];
    if (first == nullptr ||
        (first->atlas == sprite.atlas && sprite.place.line < first->place.line)) {
      first = &sprite;
    }
  }
  const std::string file = to_utf8(assets.files[sheet.file]);
  for (const auto& [key, sprite] : first_with) {
    const bool was_swapped = sprite->obeys_key_order && context.options.key_order == KeyOrder::rbg;
    const Pixel written = was_swapped ? swap_green_and_blue(key) : key;
    const std::string text = fmt::format("{};{};{}", red(written), green(written), blue(written));
    if (sprite->obeys_key_order && match_swapped.contains(swap_green_and_blue(key))) {
      context.diagnostics.error(
          assets.locate(sprite->place),
          "the colour key {} matches no pixel of {} as red;green;blue, but does as "
          "red;blue;green; pass --key-order rbg, or --key-order rgb to keep it so",
          text, file);
    } else {
      context.diagnostics.warning(
          assets.locate(sprite->place),
          "the colour key {} matches no pixel of its sprites in {}; correct or remove it", text,
          file);
    }
  }
}

std::set<Pixel> conflicting_keys(const Assets& assets, const Sheet& sheet,
                                 std::span<const uint32_t> sprites, const Image& image,
                                 const Context& context) {
  KeyedRects keyed = keyed_rects(assets, sprites, image.size());
  if (keyed.empty()) return {};
  KeySurvey survey = survey_keys(image, keyed, rects_of(assets, sprites, image.size()));
  for (const Pixel key : survey.matching) keyed.erase(key);
  report_idle_keys(assets, sheet, image, keyed, context);
  return std::move(survey.conflicting);
}

}  // namespace

std::vector<Rect> rects_of(const Assets& assets, std::span<const uint32_t> sprites, Size sheet) {
  std::vector<Rect> rects;
  rects.reserve(sprites.size());
  for (const uint32_t id : sprites) rects.push_back(assets.sprites[id].region.rect_in(sheet));
  return rects;
}

std::vector<SheetCopy> plan_copies(const Assets& assets, const Sheet& sheet,
                                   std::span<const uint32_t> sprites, const Image& image,
                                   const Context& context) {
  const std::set<Pixel> conflicting = conflicting_keys(assets, sheet, sprites, image, context);
  SheetCopy shared{sheet.name, {}};
  std::map<Pixel, SheetCopy> own_copies;
  std::map<uint32_t, std::set<Pixel>> copies_of_atlas;
  for (const uint32_t id : sprites) {
    const Sprite& sprite = assets.sprites[id];
    if (!sprite.key || !conflicting.contains(*sprite.key)) {
      shared.sprites.push_back(id);
      continue;
    }
    const Pixel key = *sprite.key;
    SheetCopy& copy = own_copies[key];
    if (copy.sprites.empty()) {
      copy.name = fmt::format("{}#{}#{:02x}{:02x}{:02x}", sheet.name,
                              assets.atlases[sprite.atlas].name, red(key), green(key), blue(key));
    }
    copy.sprites.push_back(id);
    copies_of_atlas[sprite.atlas].insert(key);
    if (copies_of_atlas[sprite.atlas].size() > limits::keyed_copies) {
      throw LocatedError(
          assets.locate(sprite.place),
          "overlapping colour keys need more than the limit of {} keyed copies of {}; "
          "use fewer keys, or move the sprites apart",
          limits::keyed_copies, to_utf8(assets.files[sheet.file]));
    }
  }
  std::vector<SheetCopy> copies;
  if (!shared.sprites.empty() || sheet.drawn_without_sprites) copies.push_back(std::move(shared));
  for (auto& [key, copy] : own_copies) copies.push_back(std::move(copy));
  return copies;
}

void apply_keys(Image& image, const Assets& assets, const SheetCopy& copy) {
  apply_keys(image, keyed_rects(assets, copy.sprites, image.size()));
}

}  // namespace baker
