#include "gather/animations.hpp"

#include "gather/numbered_animations.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// `likely` is tried first, since frames tend to lie in the order that they play in.
std::optional<uint32_t> find_sprite(const Assets& assets, const DescribedFrame& frame,
                                    uint32_t likely) {
  const Atlas& atlas = assets.atlases.back();
  const auto wanted = name_and_index(frame);
  if (likely < assets.sprites.size() && name_and_index(assets.sprites[likely]) == wanted) {
    return likely;
  }
  const auto sprites = assets.sprites_of(atlas);
  const auto found = std::ranges::lower_bound(sprites, wanted, {}, name_and_index);
  if (found == sprites.end() || name_and_index(*found) != wanted) return std::nullopt;
  return atlas.first_sprite + static_cast<uint32_t>(found - sprites.begin());
}

std::vector<Frame> frames_of(const DescribedAnimation& described, const Assets& assets,
                             Diagnostics& diagnostics) {
  std::vector<Frame> frames;
  frames.reserve(described.frames.size());
  for (const DescribedFrame& frame : described.frames) {
    const uint32_t likely =
        frames.empty() ? assets.atlases.back().first_sprite : frames.back().sprite + 1;
    if (const auto sprite = find_sprite(assets, frame, likely)) {
      const uint32_t untimed = assets.sprites[*sprite].untimed_milliseconds;
      frames.push_back({*sprite, frame.milliseconds != 0 ? frame.milliseconds : untimed,
                        frame.flip_x, frame.flip_y});
      continue;
    }
    diagnostics.error(assets.locate(described.place),
                      "the animation {} has the frame {}, which is no sprite; correct or remove it",
                      excerpt(described.name), excerpt(with_index(frame.name, frame.index)));
  }
  return frames;
}

/// Of several with one name, the first keeps it, and the others get "#2" and on. Orders them.
void give_distinct_names(std::vector<Animation>& animations) {
  std::vector<Animation> repeats;
  drop_repeats(
      animations, Winner::first, &Animation::name,
      [&](const Animation& repeat, const Animation& /*first*/) { repeats.push_back(repeat); });
  if (repeats.empty()) return;
  std::set<std::string> names;
  for (const Animation& animation : animations) names.insert(animation.name);
  for (Animation& repeat : repeats) {
    const std::string name = repeat.name;
    for (int number = 2; !names.insert(repeat.name).second; ++number) {
      repeat.name = fmt::format("{}#{}", name, number);
    }
    animations.push_back(std::move(repeat));
  }
  std::ranges::sort(animations, {}, &Animation::name);
}

}  // namespace

void add_animations(OpenAtlas& open, Assets& assets, Diagnostics& diagnostics) {
  std::vector<DescribedAnimation>& described = open.animations;
  drop_repeats(described, Winner::first, &DescribedAnimation::name,
               [&](const DescribedAnimation& loser, const DescribedAnimation& winner) {
                 // Each of several related files may list the same animations.
                 if (loser.place.file != winner.place.file && loser.frames == winner.frames) return;
                 diagnostics.warning(
                     assets.locate(loser.place),
                     "the animation {} repeats an earlier one, which wins; rename or remove one",
                     excerpt(loser.name));
               });

  std::vector<Animation> animations;
  const auto atlas = static_cast<uint32_t>(assets.atlases.size() - 1);
  const auto add = [&](const DescribedAnimation& one) {
    animations.push_back({one.name, atlas, frames_of(one, assets, diagnostics), one.passes, {}});
  };
  std::ranges::for_each(described, add);
  std::ranges::move(numbered_animations(assets, atlas), std::back_inserter(animations));
  std::ranges::for_each(open.of_animated_images, add);
  give_distinct_names(animations);

  const auto find = [&](const std::string& name) {
    return std::ranges::lower_bound(animations, name, {}, &Animation::name);
  };
  for (const DescribedAnimation& one : described) {
    if (one.next.empty()) continue;
    if (const auto next = find(one.next);
        next != animations.end() && next->name == one.next && !next->numbered) {
      find(one.name)->next =
          static_cast<uint32_t>(std::ssize(assets.animations) + (next - animations.begin()));
    } else {
      diagnostics.error(
          assets.locate(one.place),
          "the animation {} is followed by {}, which does not exist; correct or remove that",
          excerpt(one.name), excerpt(one.next));
    }
  }
  std::ranges::move(animations, std::back_inserter(assets.animations));
}

}  // namespace baker
