#include "diff/diff_sprites.hpp"

#include <algorithm>

#include "diff/compare_frames.hpp"
#include "diff/compare_pages.hpp"
#include "diff/diff_pages.hpp"
#include "diff/renames.hpp"
#include "read/measures.hpp"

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

/// Adds each measure in drawn units that differs, unless its field is among the changes already.
void compare_measures(SpriteIn before, SpriteIn after, bool rescaled, Change& change) {
  const auto compare = [&](const Measure& measure) {
    if (std::ranges::count(change.fields, measure.field, &FieldChange::field) != 0) return;
    Value was = measure.value(before, Precision::exact);
    Value is = measure.value(after, Precision::exact);
    if (!are_close(was, is, after.sprite)) {
      change.compare(measure.name, std::move(was), std::move(is));
    }
  };
  if (rescaled) {
    compare(drawn_origin);
  } else if (before.sprite.drawn_size() != after.sprite.drawn_size()) {
    return compare(drawn_size);  // The others stretch along with it.
  } else if (full_size_of(before.sprite) != full_size_of(after.sprite)) {
    return;
  }
  if (after.file.slice(after.sprite) || rescaled) compare(drawn_slice);
  if (!after.file.boxes(after.sprite).empty() || rescaled) compare(drawn_boxes);
}

/// Compares the groups and the storage that a sprite has from its page. If the page keeps its name,
/// a change of storage is reported once, for the page.
void compare_pages_under(const Sides& sides, const Sprite& before, const Sprite& after,
                         Change& change) {
  if (sides.compares_groups() &&
      sides.before.groups_of(before.page) != sides.after.groups_of(after.page)) {
    change.compare("group", name_or_names(sides.before.groups_of(before.page)),
                   name_or_names(sides.after.groups_of(after.page)));
  }
  const atlasbin::Page was = sides.before->pages()[before.page];
  const atlasbin::Page is = sides.after->pages()[after.page];
  if (!sides.ignore_layout && was.name != is.name && !rect_of(after).empty()) {
    compare_storage(was, is, change);
  }
}

void compare_fields(const Sides& sides, const Sprite& was, const Sprite& is, Change& change) {
  const SpriteIn before{*sides.before, was};
  const SpriteIn after{*sides.after, is};
  // Without pixels, a sprite's place is all that says what it draws.
  const bool only_drawn = sides.ignore_layout && have_pixels(sides, change.ids);
  // Every length in page pixels differs between two resolutions, so they go by drawn units.
  const bool rescaled = are_two_resolutions(before, after);
  if (rescaled) {
    change.compare("density", density_of(before).value_or(0), density_of(after).value_or(0));
  }
  for (const Field& field : sprite_fields()) {
    if (field.role == FieldRole::derived || (only_drawn && field.role != FieldRole::drawn)) {
      continue;
    }
    if ((rescaled && field.role == FieldRole::drawn) || field.is_equal(before, after)) continue;
    change.fields.push_back(
        {field.name, field.value(before), field.value(after), field.role == FieldRole::placement});
  }
  compare_measures(before, after, rescaled, change);
  compare_pages_under(sides, was, is, change);
}

/// For sprites that both files have, in different places.
void compare_displaced(const Sides& sides, std::span<Change* const> changes) {
  std::vector<FramePair> frames;
  frames.reserve(changes.size());
  for (const Change* change : changes) {
    frames.push_back({pixels_of(sides.before, change->ids.old_id),
                      pixels_of(sides.after, change->ids.new_id), pixel_rule(sides, change->ids)});
  }
  for (size_t i = 0; const PixelChange& pixels : compare_frames(sides, frames)) {
    changes[i++]->pixels = pixels;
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
  PixelRule rule =
      page_rule(sides, sides.before->pages()[before.page], sides.after->pages()[after.page]);
  rule.drawn_only |= before.trim != after.trim && (before.trimmed() || after.trimmed());
  return rule;
}

bool is_rescaled(const Sides& sides, const Match& sprite) {
  const auto [before, after] = sprites_of(sides, sprite);
  return sprite.in_both() && are_two_resolutions({*sides.before, before}, {*sides.after, after});
}

std::vector<Change> diff_sprites(const Sides& sides, std::span<const Match> matches,
                                 std::span<const PixelChange> changed_in_place) {
  std::vector<Change> changes;
  for (size_t i = 0; i < matches.size(); ++i) {
    const auto [before, after] = sprites_of(sides, matches[i]);
    Change change = start_change(
        Subject::sprite, matches[i],
        matches[i].new_id ? identity_in(sides.after, after) : identity_in(sides.before, before));
    change.pixels = changed_in_place[i];
    change.pixels.area = full_size_of(after).area();
    if (matches[i].in_both()) compare_fields(sides, before, after, change);
    // With layout ignored, a sprite that moved has no changed field, but its pixels are still to be
    // compared.
    if (change.has_difference() || (sides.ignore_layout && !stays_in_place(sides, matches[i]))) {
      changes.push_back(std::move(change));
    }
  }
  std::vector<Change*> displaced;
  std::vector<Change*> unmatched;
  for (Change& change : changes) {
    if (!change.ids.in_both()) {
      unmatched.push_back(&change);
    } else if (!stays_in_place(sides, change.ids) && have_pixels(sides, change.ids) &&
               !is_rescaled(sides, change.ids)) {
      displaced.push_back(&change);
    }
  }
  compare_displaced(sides, displaced);
  find_renames(sides, unmatched);

  for (Change& change : changes) {
    if (!change.ids.in_both()) continue;
    if (change.verb == Verb::renamed) {
      const auto [before, after] = sprites_of(sides, change.ids);
      compare_fields(sides, before, after, change);
    }
    if (change.verb == Verb::changed && change.pixels.count() == 0 && !change.fields.empty() &&
        change.has_only_placement_fields() && have_pixels(sides, change.ids)) {
      change.verb = Verb::moved;
    }
  }
  std::erase_if(changes, [](const Change& change) {
    return change.ids.in_neither() || !change.has_difference();
  });
  return changes;
}

}  // namespace baker
