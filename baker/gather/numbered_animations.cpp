#include "gather/numbered_animations.hpp"

#include <algorithm>

#include "gather/file_role.hpp"
#include "gather/loose_name.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// A name taken apart at its last number. The order puts each set together, by rising number.
struct NumberedName {
  bool is_preview = false;
  std::string_view start;
  std::string_view extension;
  int32_t index = 0;
  size_t length = 0;        ///< Of `number`, so that numbers of any size compare as text.
  std::string_view number;  ///< Without leading zeros.
  uint32_t sprite = 0;

  auto set() const { return std::tie(is_preview, start, extension, index); }
  auto operator<=>(const NumberedName&) const = default;
};

bool ends_in_digit(std::string_view text) {
  return !text.empty() && text.back() >= '0' && text.back() <= '9';
}

std::string_view without_image_extension(std::string_view name) {
  if (ends_in_digit(name)) return name;
  const FileRole role = role_by_name(name);
  return role == FileRole::image || role == FileRole::unread_art ? name.substr(0, name.rfind('.'))
                                                                 : name;
}

std::optional<NumberedName> take_apart(const Assets& assets, uint32_t id) {
  const Sprite& sprite = assets.sprites[id];
  const std::string_view stem = without_image_extension(sprite.name);
  if (!ends_in_digit(stem)) return std::nullopt;
  const std::string_view start = stem.substr(0, stem.find_last_not_of("0123456789") + 1);
  std::string_view number = stem.substr(start.size());
  number.remove_prefix(std::min(number.find_first_not_of('0'), number.size()));
  const Sheet& sheet = assets.sheets[sprite.sheet];
  return NumberedName{sheet.loose && is_preview_format(sheet.name),
                      start,
                      std::string_view(sprite.name).substr(stem.size()),
                      sprite.index,
                      number.size(),
                      number,
                      id};
}

std::string_view animation_name(std::string_view start, std::string_view atlas) {
  if (!start.empty() && contains("_-./ ", start.substr(start.size() - 1))) start.remove_suffix(1);
  return start.empty() ? atlas.substr(atlas.rfind('/') + 1) : start;
}

}  // namespace

std::vector<Animation> numbered_animations(const Assets& assets, uint32_t atlas) {
  std::vector<Animation> animations;
  std::vector<Frame> frames;
  const auto end_set = [&](std::string_view name) {
    if (frames.size() >= 2) animations.push_back({std::string(name), atlas, frames, 0, {}, true});
    frames.clear();
  };

  std::vector<NumberedName> names;
  const uint32_t end = assets.atlases[atlas].first_sprite + assets.atlases[atlas].sprite_count;
  for (uint32_t id = assets.atlases[atlas].first_sprite; id < end; ++id) {
    const Sprite& sprite = assets.sprites[id];
    if (sprite.may_be_numbered) frames.push_back({id, sprite.untimed_milliseconds});
    if (id + 1 < end && assets.sprites[id + 1].name == sprite.name) continue;
    if (frames.size() == 1) {
      const uint32_t single = frames[0].sprite;
      if (const auto name = take_apart(assets, single)) names.push_back(*name);
    }
    end_set(sprite.name);
  }

  std::ranges::sort(names);
  for (size_t i = 0; i < names.size(); ++i) {
    frames.push_back({names[i].sprite, assets.sprites[names[i].sprite].untimed_milliseconds});
    if (i + 1 < names.size() && names[i + 1].set() == names[i].set()) continue;
    end_set(animation_name(names[i].start, assets.atlases[atlas].name));
  }
  return animations;
}

}  // namespace baker
