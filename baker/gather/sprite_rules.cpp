#include "gather/sprite_rules.hpp"

#include <cmath>

#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

void apply_slice(const ResolvedSettings& settings, const std::filesystem::path& file, Size frame,
                 DescribedSprite& sprite) {
  const auto [left, top, right, bottom] = *settings.slice;
  if (left + right > frame.width || top + bottom > frame.height) {
    throw LocatedError(settings.where("slice", {file}),
                       "the insets (left {}, top {}, right {}, bottom {}) do not fit the {}x{} "
                       "sprite {} of {}; keep them inside it",
                       left, top, right, bottom, frame.width, frame.height, excerpt(sprite.name),
                       to_utf8(file));
  }
  const Insets& overhang = sprite.overhang;
  sprite.slice = {left + overhang.left, top + overhang.top, right + overhang.right,
                  bottom + overhang.bottom};
}

/// A `*` in the rule's name stands for the sprites' name.
std::string name_of_animation(std::string name, const std::string& sprite) {
  if (const size_t star = name.find('*'); star != std::string::npos) name.replace(star, 1, sprite);
  return checked_name(name);
}

}  // namespace

void apply_geometry_rules(const ResolvedSettings& settings, const std::filesystem::path& file,
                          DescribedSprite& sprite) {
  if (!sprite.region.rect) return;  // Its image is damaged.
  const Insets& overhang = sprite.overhang;
  const Size full = sprite.region.full_size_in({});
  const Size frame{full.width - overhang.left - overhang.right,
                   full.height - overhang.top - overhang.bottom};
  if (settings.pivot && !sprite.states_origin) {
    sprite.origin_x = checked_origin(overhang.left + settings.pivot->x * frame.width);
    sprite.origin_y = checked_origin(overhang.top + settings.pivot->y * frame.height);
  }
  if (settings.slice) apply_slice(settings, file, frame, sprite);
  for (const auto& [name, rect] : settings.boxes) {
    auto place = std::ranges::lower_bound(sprite.boxes, name, {}, &Box::name);
    if (place != sprite.boxes.end() && place->name == name) place = sprite.boxes.erase(place);
    if (rect)
      sprite.boxes.insert(place, {name, checked_box(rect->moved(overhang.left, overhang.top))});
  }
}

void apply_density(double density, DescribedSprite& sprite) {
  const auto scale = static_cast<double>(sprite.scale);
  if (sprite.size && sprite.densities() != std::pair(scale, scale)) return;
  sprite.size.reset();
  sprite.density = density;
}

bool has_indexed_sprites(const Document& document) {
  const std::vector<DescribedSprite>& sprites = document.sprites;
  return sprites.size() > 1 && sprites.front().name == sprites.back().name;
}

std::vector<DescribedAnimation> ruled_animations(const ResolvedSettings& settings,
                                                 const std::filesystem::path& file,
                                                 Document& document) {
  std::vector<DescribedAnimation> animations;
  if (settings.animations.empty()) return animations;
  std::map<int32_t, uint32_t> times;
  for (const DescribedSprite& sprite : document.sprites) times[sprite.index] = 0;
  for (const DescribedAnimation& own : document.animations) {
    for (const DescribedFrame& frame : own.frames) {
      if (times.contains(frame.index)) times[frame.index] = frame.milliseconds;
    }
  }

  const std::string& sprite = document.sprites.front().name;
  for (const auto& [name, rule] : settings.animations) {
    if (!rule) continue;
    DescribedAnimation& animation = animations.emplace_back();
    animation.name = name_of_animation(name, sprite);
    animation.passes = rule->once ? 1 : 0;
    for (const auto [first, last] : rule->frames) {
      const int64_t step = first <= last ? 1 : -1;
      for (int64_t index = first; index != last + step; index += step) {
        const auto time = times.find(static_cast<int32_t>(index));
        if (time == times.end()) {
          throw LocatedError(
              settings.where("animation." + name, {file}),
              "{} has no sprite with the index {}, as its indexes run from {} to {}; "
              "correct the frames",
              to_utf8(file), index, times.begin()->first, times.rbegin()->first);
        }
        document.make_room_for_frames(1);
        animation.frames.push_back(
            {sprite, time->first, rule->fps ? milliseconds_at(*rule->fps) : time->second});
      }
    }
  }
  return animations;
}

uint32_t milliseconds_at(double fps) { return static_cast<uint32_t>(std::lround(1000 / fps)); }

}  // namespace baker
