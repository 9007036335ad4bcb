#include "diff/diff_sprites.hpp"

#include <algorithm>

#include "diff/pixel_difference.hpp"

namespace baker {
namespace {

using atlasbin::Sprite;

std::pair<Sprite, Sprite> sprites_of(const Sides& sides, const Match& ids) {
  return ids.records_in(sides.before->sprites(), sides.after->sprites());
}

Identity identity_in(const BakedFile& file, const Sprite& sprite) {
  return {std::string(file->atlases()[sprite.atlas].name), std::string(sprite.name), sprite.index};
}

bool have_pixels(const Sides& sides, const Match& ids) {
  const auto [before, after] = sprites_of(sides, ids);
  return sides.before.has_pixels(before) && sides.after.has_pixels(after);
}

/// Returns whether all that changed is placement.
bool compare_fields(const Sides& sides, Change& change) {
  const auto [before, after] = sprites_of(sides, change.ids);
  // Without pixels, a sprite's place is all that says what it draws.
  const bool only_drawn = sides.ignore_layout && have_pixels(sides, change.ids);
  bool only_placement = true;
  for (const Field& field : sprite_fields()) {
    if (only_drawn && field.role != FieldRole::drawn) continue;
    if (field.is_equal({*sides.before, before}, {*sides.after, after})) continue;
    change.fields.push_back(
        {field.name, field.value({*sides.before, before}), field.value({*sides.after, after})});
    only_placement = only_placement && field.role == FieldRole::placement;
  }
  return only_placement;
}

bool have_equal_fields(const Sides& sides, const Sprite& before, const Sprite& after) {
  return std::ranges::all_of(sprite_fields(), [&](const Field& field) {
    return field.is_equal({*sides.before, before}, {*sides.after, after});
  });
}

using Digests = std::vector<std::optional<Digest>>;

/// For each change, the digest of its sprite in the file on one `side`.
Digests digests_of(const Sides& sides, const BakedFile& file, std::optional<uint32_t> Match::*side,
                   const std::vector<Change*>& changes) {
  std::vector<uint32_t> ids;
  std::vector<size_t> change_of_id(file->sprites().size());
  for (size_t i = 0; i < changes.size(); ++i) {
    if (const auto id = changes[i]->ids.*side) change_of_id[ids.emplace_back(*id)] = i;
  }
  Digests digests(changes.size());
  file.for_each_image(ids, [&](uint32_t id, Image image) {
    const size_t i = change_of_id[id];
    // Having no pixels at all is no sign of a rename.
    if (image.size().area() == 0 && !changes[i]->ids.in_both()) return;
    digests[i] = image_digest(std::move(image), compares_drawn_only(sides, changes[i]->ids));
  });
  return digests;
}

void count_pixels(const Sides& sides, const std::vector<Change*>& changes) {
  std::vector<uint32_t> old_ids;
  std::vector<uint32_t> new_ids;
  for (const Change* change : changes) {
    const auto [before, after] = sprites_of(sides, change->ids);
    old_ids.push_back(before.id);
    new_ids.push_back(after.id);
  }
  const std::map<uint32_t, Image> old_images = sides.before.images(old_ids);
  sides.after.for_each_image(new_ids, [&](uint32_t id, const Image& image) {
    const auto i = static_cast<size_t>(std::ranges::lower_bound(new_ids, id) - new_ids.begin());
    changes[i]->changed_pixels = count_changed_pixels(old_images.at(old_ids[i]), image,
                                                      compares_drawn_only(sides, changes[i]->ids));
  });
}

/// Folds the removal into the addition. The removal is left without ids, to be dropped.
void make_rename(Change& removed, Change& added) {
  added.verb = Verb::renamed;
  added.renamed_from = removed.identity;
  added.ids.old_id = removed.ids.old_id;
  removed.ids = {};
}

/// Compares the pixels of sprites that are added, removed or in a new place.
void compare_displaced(const Sides& sides, const std::vector<Change*>& changes) {
  const Digests before = digests_of(sides, sides.before, &Match::old_id, changes);
  const Digests after = digests_of(sides, sides.after, &Match::new_id, changes);

  std::vector<Change*> redrawn;
  std::map<Digest, std::pair<std::vector<Change*>, std::vector<Change*>>> removed_and_added;
  for (size_t i = 0; i < changes.size(); ++i) {
    const std::optional<Digest>& was = before[i];
    const std::optional<Digest>& is = after[i];
    if (was && is && *was != *is) redrawn.push_back(changes[i]);
    if (was && changes[i]->verb == Verb::removed) {
      removed_and_added[*was].first.push_back(changes[i]);
    }
    if (is && changes[i]->verb == Verb::added) removed_and_added[*is].second.push_back(changes[i]);
  }
  count_pixels(sides, redrawn);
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

bool compares_drawn_only(const Sides& sides, const Match& sprite) {
  const auto [before, after] = sprites_of(sides, sprite);
  return sides.ignore_layout ||
         (sprite.in_both() && before.trim != after.trim && (before.trimmed() || after.trimmed()));
}

std::vector<Change> diff_sprites(const Sides& sides, std::span<const Match> matches,
                                 std::span<const uint64_t> changed_in_place) {
  std::vector<Change> changes;
  for (size_t i = 0; i < matches.size(); ++i) {
    const auto [before, after] = sprites_of(sides, matches[i]);
    if (changed_in_place[i] == 0 && matches[i].in_both() &&
        have_equal_fields(sides, before, after)) {
      continue;
    }
    changes.push_back(start_change(
        Subject::sprite, matches[i],
        matches[i].new_id ? identity_in(sides.after, after) : identity_in(sides.before, before)));
    changes.back().changed_pixels = changed_in_place[i];
  }
  std::vector<Change*> displaced;
  for (Change& change : changes) {
    if (!stays_in_place(sides, change.ids)) displaced.push_back(&change);
  }
  compare_displaced(sides, displaced);
  std::erase_if(changes,
                [](const Change& change) { return !change.ids.old_id && !change.ids.new_id; });

  for (Change& change : changes) {
    if (!change.ids.in_both() || !compare_fields(sides, change)) continue;
    if (change.verb == Verb::changed && change.changed_pixels == 0 && !change.fields.empty() &&
        have_pixels(sides, change.ids)) {
      change.verb = Verb::moved;
    }
  }
  return changes;
}

}  // namespace baker
