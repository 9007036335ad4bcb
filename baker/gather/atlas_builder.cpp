#include "gather/atlas_builder.hpp"

#include "gather/animations.hpp"
#include "gather/sprite_rules.hpp"
#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

Sprite resolved(DescribedSprite&& described, const SheetUse& sheet, uint32_t file,
                const BakeOptions& options) {
  Sprite sprite;
  sprite.name = std::move(described.name);
  sprite.index = described.index;
  sprite.sheet = sheet.id;
  sprite.obeys_key_order = described.obeys_key_order;
  const bool swaps_key = described.obeys_key_order && options.key_order == KeyOrder::rbg;
  sprite.key = described.key && swaps_key ? swap_green_and_blue(*described.key) : described.key;
  sprite.may_be_numbered = sheet.settings->numbered && !described.never_numbered;
  if (sheet.settings->fps) sprite.untimed_milliseconds = milliseconds_at(*sheet.settings->fps);
  sprite.place = {file, described.line};
  static_cast<SpriteGeometry&>(sprite) = std::move(described);
  return sprite;
}

}  // namespace

std::optional<uint32_t> AtlasBuilder::group_of(const FileRules& rules) {
  const std::optional<std::string> name = Rules::group_of(*rules.settings, rules.matches);
  if (!name) return std::nullopt;
  return groups_.try_emplace(checked_name(*name), groups_.size()).first->second;
}

/// They replace the document's own of the same name. Returns whether there are any.
bool AtlasBuilder::add_ruled_animations(OpenAtlas& open, Document& document, uint32_t file,
                                        const ResolvedSettings& settings) const {
  const fs::path& path = assets_.files[file];
  std::vector<DescribedAnimation> ruled = ruled_animations(settings, path, document);
  for (DescribedAnimation& animation : ruled) {
    std::erase_if(document.animations,
                  [&](const DescribedAnimation& own) { return own.name == animation.name; });
    if (open.animation_names.contains(animation.name)) {
      const std::string name = checked_name(animation.frames[0].name + '/' + animation.name);
      gathering_.diagnostics.warning(
          settings.where("animation." + animation.name, {path}),
          "its atlas already has an animation {0}, so that of {1} is named {2}; write "
          "animation.*_{3} to start each with its file's stem",
          excerpt(animation.name), to_utf8(path), excerpt(name), animation.name);
      animation.name = name;
    }
    animation.place.file = file;
    open.animation_names.insert(animation.name);
    open.animations.push_back(std::move(animation));
  }
  return !ruled.empty();
}

void AtlasBuilder::add(std::string_view atlas, Document document, uint32_t file,
                       std::span<const std::optional<SheetUse>> sheets, bool is_loose_image) {
  OpenAtlas& open = open_.try_emplace(std::string(atlas)).first->second;
  const fs::path& path = assets_.files[file];
  Diagnostics& diagnostics = gathering_.diagnostics;
  // Without their sprites, animations would only repeat the error.
  const bool lacks_sheet =
      std::ranges::count(sheets, false, &std::optional<SheetUse>::has_value) != 0;
  if (lacks_sheet) document.animations.clear();

  Matches matches;
  std::vector<std::optional<uint32_t>> groups(sheets.size());
  for (size_t i = 0; i < sheets.size(); ++i) {
    if (!sheets[i]) continue;
    matches.add(sheets[i]->matches);
    diagnostics.attempt(path, 0, [&] { groups[i] = group_of(*sheets[i]); });
    if (document.sheets[i].drawn_without_sprites) assets_.sheets[sheets[i]->id].group = groups[i];
  }
  matches.note(has_pixels | (has_indexed_sprites(document) ? has_indexes : no_kind));
  bool is_numbered = document.has_numbered_animations;
  const bool is_grid = is_loose_image && sheets[0]->settings->grid;
  if (!lacks_sheet && (is_grid || has_indexed_sprites(document))) {
    diagnostics.attempt(path, 0, [&] {
      is_numbered &=
          !add_ruled_animations(open, document, file, *gathering_.rules.resolve(matches));
    });
  }
  for (DescribedAnimation& animation : document.animations) {
    animation.place.file = file;
    if (!is_loose_image) open.animation_names.insert(animation.name);
    (is_loose_image ? open.of_animated_images : open.animations).push_back(std::move(animation));
  }

  if (open.sprites.empty()) open.sprites.reserve(document.sprites.size());
  bool rules_suit = true;  // One message for a file is enough.
  for (DescribedSprite& described : document.sprites) {
    const uint32_t position = described.sheet;
    if (!sheets[position]) continue;
    rules_suit = rules_suit && diagnostics.attempt(path, described.line, [&] {
      apply_geometry_rules(*sheets[position]->settings, path, described);
    });
    Sprite& sprite = open.sprites.emplace_back(
        resolved(std::move(described), *sheets[position], file, gathering_.options));
    sprite.may_be_numbered &= is_numbered;
    sprite.group = groups[position];
  }
}

bool AtlasBuilder::has_sprite(std::string_view atlas, const std::string& name, bool any_index) {
  const auto open = open_.find(atlas);
  if (open == open_.end()) return false;
  const auto [names, is_new] = known_names_.try_emplace(&open->second);
  if (is_new) {
    for (const Sprite& sprite : open->second.sprites)
      names->second[sprite.name] |= sprite.index == 0;
  }
  const auto found = names->second.find(name);
  return found != names->second.end() && (any_index || found->second);
}

void AtlasBuilder::finish() {
  size_t sprite_count = 0;
  for (const auto& [name, open] : open_) sprite_count += open.sprites.size();
  if (open_.size() > 1) assets_.sprites.reserve(sprite_count);
  for (auto& [name, open] : open_) close(name, std::move(open));
}

void AtlasBuilder::close(const std::string& name, OpenAtlas open) {
  drop_repeats(
      open.sprites, Winner::first, name_and_index, [&](const Sprite& second, const Sprite& first) {
        const fs::path& a = assets_.files[first.place.file];
        const fs::path& b = assets_.files[second.place.file];
        gathering_.diagnostics.error(
            assets_.locate(second.place),
            "{} and {} both give the atlas {} the sprite {}; rename one, or {}", to_utf8(a),
            to_utf8(b), excerpt(name), excerpt(with_index(first.name, first.index)),
            a.filename() == b.filename() ? "tell them apart with --root"
                                         : "leave it out with --exclude");
      });
  auto id = static_cast<uint32_t>(assets_.sprites.size());
  assets_.atlases.push_back({name, id, static_cast<uint32_t>(open.sprites.size())});
  for (Sprite& sprite : open.sprites) {
    sprite.atlas = static_cast<uint32_t>(assets_.atlases.size() - 1);
    assets_.sheets[sprite.sheet].sprites.push_back(id++);
  }
  if (assets_.sprites.capacity() == 0) {
    assets_.sprites = std::move(open.sprites);
  } else {
    std::ranges::move(open.sprites, std::back_inserter(assets_.sprites));
  }
  add_animations(open, assets_, gathering_.diagnostics);
}

void AtlasBuilder::order_groups() {
  std::vector<uint32_t> position_of(groups_.size());
  for (const auto& [name, number] : groups_) {
    position_of[number] = static_cast<uint32_t>(assets_.groups.size());
    assets_.groups.push_back(name);
  }
  const auto renumber = [&](auto& records) {
    for (auto& record : records) {
      if (record.group) record.group = position_of[*record.group];
    }
  };
  renumber(assets_.sprites);
  renumber(assets_.sheets);
}

}  // namespace baker
