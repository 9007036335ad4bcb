#include "diff/diff_sprites.hpp"

#include <algorithm>

#include "diff/image_pairs.hpp"

namespace baker {
namespace {

using atlasbin::Sprite;

std::pair<Sprite, Sprite> sprites_of(const Sides& sides, const Match& ids) {
  return ids.records_in(sides.before->sprites(), sides.after->sprites());
}

Identity identity_in(const BakedFile& file, const Sprite& sprite) {
  return {file->atlases()[sprite.atlas].name, sprite.name, sprite.index};
}

bool have_pixels(const Sides& sides, const Match& ids) {
  const auto [before, after] = sprites_of(sides, ids);
  return sides.before.has_pixels(before) && sides.after.has_pixels(after);
}

void compare_fields(const Sides& sides, Change& change) {
  const auto [before, after] = sprites_of(sides, change.ids);
  // Without pixels, a sprite's place is all that says what it draws.
  const bool only_drawn = sides.ignore_layout && have_pixels(sides, change.ids);
  for (const Field& field : sprite_fields()) {
    if (only_drawn && field.role != FieldRole::drawn) continue;
    if (field.is_equal({*sides.before, before}, {*sides.after, after})) continue;
    change.fields.push_back({field.name, field.value({*sides.before, before}),
                             field.value({*sides.after, after}),
                             field.role == FieldRole::placement});
  }
}

bool have_equal_fields(const Sides& sides, const Sprite& before, const Sprite& after) {
  return std::ranges::all_of(sprite_fields(), [&](const Field& field) {
    return field.is_equal({*sides.before, before}, {*sides.after, after});
  });
}

std::vector<Match> ids_of(std::span<Change* const> changes) {
  std::vector<Match> ids(changes.size());
  std::ranges::transform(changes, ids.begin(), &Change::ids);
  return ids;
}

/// For sprites that both files have, in different places.
void compare_displaced(const Sides& sides, std::span<Change* const> changes) {
  const std::vector<Match> ids = ids_of(changes);
  const auto pixels =
      map_image_pairs(sides, ids, [&](size_t i, const Image& before, const Image& after) {
        return compare_images(before, after, pixel_rule(sides, ids[i]));
      });
  for (size_t i = 0; i < changes.size(); ++i) changes[i]->pixels = pixels[i];
}

/// Folds the removal into the addition. The removal is left without ids, to be dropped.
void make_rename(Change& removed, Change& added) {
  added.verb = Verb::renamed;
  added.renamed_from = removed.identity;
  added.ids.old_id = removed.ids.old_id;
  removed.ids = {};
}

/// For sprites that only one file has.
void find_renames(const Sides& sides, std::span<Change* const> changes) {
  const auto is_added = [](const Change* change) { return change->verb == Verb::added; };
  if (std::ranges::all_of(changes, is_added) || std::ranges::none_of(changes, is_added)) return;
  const auto digests =
      map_image_pairs(sides, ids_of(changes), [&](size_t i, Image before, Image after) {
        Image& image = is_added(changes[i]) ? after : before;
        // Having no pixels at all is no sign of a rename.
        return image.size().area() == 0
                   ? std::nullopt
                   : std::optional(image_digest(std::move(image), sides.ignore_layout));
      });

  std::map<Digest, std::pair<std::vector<Change*>, std::vector<Change*>>> removed_and_added;
  for (size_t i = 0; i < changes.size(); ++i) {
    if (!digests[i]) continue;
    auto& [removed, added] = removed_and_added[*digests[i]];
    (is_added(changes[i]) ? added : removed).push_back(changes[i]);
  }
  for (const auto& [digest, candidates] : removed_and_added) {
    const auto& [removed, added] = candidates;
    if (removed.size() == 1 && added.size() == 1) make_rename(*removed.front(), *added.front());
  }
}

}  // namespace

std::vector<Match> match_sprites(const Sides& sides) {
  const auto key_in = [](const BakedFile& file) {
    return [&file](const Sprite& sprite) {
      return std::tuple(file->atlases()[sprite.atlas].name, sprite.name, sprite.index);
    };
  };
  return match(sides.before->sprites(), key_in(sides.before), sides.after->sprites(),
               key_in(sides.after));
}

bool stays_in_place(const Sides& sides, const Match& sprite) {
  const auto [before, after] = sprites_of(sides, sprite);
  return sprite.in_both() && before.rect == after.rect && before.trim == after.trim &&
         sides.before->pages()[before.page].name == sides.after->pages()[after.page].name;
}

PixelRule pixel_rule(const Sides& sides, const Match& sprite) {
  const auto [before, after] = sprites_of(sides, sprite);
  return {sides.tolerance, sides.ignore_layout || (sprite.in_both() && before.trim != after.trim &&
                                                   (before.trimmed() || after.trimmed()))};
}

std::vector<Change> diff_sprites(const Sides& sides, std::span<const Match> matches,
                                 std::span<const PixelChange> changed_in_place) {
  std::vector<Change> changes;
  for (size_t i = 0; i < matches.size(); ++i) {
    const auto [before, after] = sprites_of(sides, matches[i]);
    if (changed_in_place[i].count() == 0 && matches[i].in_both() &&
        have_equal_fields(sides, before, after)) {
      continue;
    }
    Change& change = changes.emplace_back(start_change(
        Subject::sprite, matches[i],
        matches[i].new_id ? identity_in(sides.after, after) : identity_in(sides.before, before)));
    change.pixels = changed_in_place[i];
    change.pixels.area = Size{after.trim.full_width, after.trim.full_height}.area();
  }
  std::vector<Change*> displaced;
  std::vector<Change*> unmatched;
  for (Change& change : changes) {
    if (!change.ids.in_both()) {
      unmatched.push_back(&change);
    } else if (!stays_in_place(sides, change.ids) && have_pixels(sides, change.ids)) {
      displaced.push_back(&change);
    }
  }
  compare_displaced(sides, displaced);
  find_renames(sides, unmatched);

  for (Change& change : changes) {
    if (!change.ids.in_both()) continue;
    compare_fields(sides, change);
    if (change.verb == Verb::changed && change.pixels.count() == 0 && !change.fields.empty() &&
        change.has_only_placement_fields() && have_pixels(sides, change.ids)) {
      change.verb = Verb::moved;
    }
  }
  std::erase_if(changes, [](const Change& change) {
    return (!change.ids.old_id && !change.ids.new_id) || !change.is_real();
  });
  return changes;
}

}  // namespace baker
