#include "bake/name_table.hpp"

#include <algorithm>

#include "format.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

struct FirstFrame {
  uint64_t hash;
  std::string_view name;
  uint32_t sprite;
  const NamedAtlas* atlas;
};

/// One for each name in each atlas, with equal names together.
std::vector<FirstFrame> first_frames(const Catalog& catalog) {
  std::vector<FirstFrame> frames;
  uint32_t id = 0;
  for (const NamedAtlas& atlas : catalog.atlases) {
    for (const SourceSprite& sprite : atlas.source->sprites) {
      if (frames.empty() || frames.back().atlas != &atlas || frames.back().name != sprite.name) {
        frames.push_back({format::name_hash(sprite.name), sprite.name, id, &atlas});
      }
      ++id;
    }
  }
  std::ranges::sort(frames, {}, [](const FirstFrame& frame) {
    return std::tie(frame.hash, frame.name, frame.sprite);
  });
  return frames;
}

}  // namespace

std::vector<atlasbin::fb::Slot> build_name_table(const Catalog& catalog,
                                                 std::span<const atlasbin::fb::Sprite> sprites) {
  const std::vector<FirstFrame> frames = first_frames(catalog);
  std::vector<std::pair<uint64_t, uint32_t>> entries;
  for (size_t i = 0; i < frames.size(); ++i) {
    const FirstFrame& frame = frames[i];
    const bool follows = i > 0 && frames[i - 1].name == frame.name;
    const bool shared = follows || (i + 1 < frames.size() && frames[i + 1].name == frame.name);
    const uint32_t value = frame.sprite | (shared ? format::slot::shared_bit : 0);
    if (!follows) entries.emplace_back(frame.hash, value);
    if (shared) {
      entries.emplace_back(format::shared_name_hash(frame.hash, frame.atlas->name), value);
    }
  }

  // At most half full, so that most look-ups take one probe.
  std::vector<atlasbin::fb::Slot> slots(std::bit_ceil(2 * entries.size()),
                                        {format::slot::empty, 0});
  for (const auto& [hash, value] : entries) {
    size_t at = hash % slots.size();
    while (slots[at].entry() != format::slot::empty) at = (at + 1) % slots.size();
    slots[at] = {value | format::slot::tag(hash),
                 sprites[value & format::slot::sprite_mask].name().offset()};
  }
  return slots;
}

uint64_t fingerprint_of(const Catalog& catalog) {
  std::string names;
  const auto add = [&](char kind, std::string_view name, int32_t index) {
    names.append(1, kind).append(name).append(1, '\0').append(std::to_string(index));
  };
  for (const NamedAtlas& atlas : catalog.atlases) {
    add('a', atlas.name, 0);
    for (const SourceSprite& sprite : atlas.source->sprites) add('s', sprite.name, sprite.index);
  }
  for (const NamedFont& font : catalog.fonts) add('f', font.name, 0);
  return format::name_hash(names);
}

}  // namespace baker
