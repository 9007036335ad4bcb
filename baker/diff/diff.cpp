#include "diff/diff.hpp"

#include <fmt/format.h>

#include "diff/diff_animations.hpp"
#include "diff/diff_companions.hpp"
#include "diff/diff_faces.hpp"
#include "diff/diff_pages.hpp"
#include "diff/diff_sprites.hpp"
#include "format.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

std::vector<Change> diff_file(const Sides& sides) {
  Change change;
  change.compare("alpha", alpha_name(*sides.before), alpha_name(*sides.after));
  const auto pixels = [](const BakedFile& file) {
    return file->pages()[0].width != 0 ? "baked" : "left out";
  };
  if (!sides.before->pages().empty() && !sides.after->pages().empty()) {
    change.compare("pixels", pixels(sides.before), pixels(sides.after));
  }
  return {change};
}

std::vector<Change> diff_fonts(const Sides& sides) {
  const auto describe = [](const BakedFile& file, std::optional<uint32_t> id) {
    const std::string bytes = id ? file.decode_font(file->fonts()[*id]) : "";
    return std::pair(static_cast<double>(bytes.size()),
                     fmt::format("{:016x}", atlasbin::format::name_hash(bytes)));
  };
  std::vector<Change> changes =
      start_changes(Subject::font, sides.before->fonts(), sides.after->fonts());
  for (Change& change : changes) {
    // A font that only one file has is decoded too, so that damage to it is an error.
    const auto before = describe(sides.before, change.ids.old_id);
    const auto after = describe(sides.after, change.ids.new_id);
    if (!change.ids.in_both()) continue;
    change.compare("bytes", before.first, after.first);
    change.compare("content", before.second, after.second);
  }
  return changes;
}

}  // namespace

Change start_change(Subject subject, Match ids, Identity identity) {
  const Verb verb = !ids.old_id ? Verb::added : !ids.new_id ? Verb::removed : Verb::changed;
  return {subject, verb, identity, {}, ids, {}, {}, {}, {}};
}

std::vector<Change> diff(const Sides& sides) {
  sides.before.check_pages();
  sides.after.check_pages();
  const std::vector<Match> sprites = match_sprites(sides);
  std::vector<PixelChange> changed_in_place(sprites.size());
  std::vector<Change> pages = diff_pages(sides, sprites, changed_in_place);

  // Changes to sprites can be very many, so the others are inserted around them.
  std::vector<Change> all = diff_sprites(sides, sprites, changed_in_place);
  std::vector<Change> companions = diff_companions(sides, sprites, all);
  const auto add = [&](std::vector<Change>::iterator place, std::vector<Change> changes) {
    std::erase_if(changes, [](const Change& change) { return !change.has_difference(); });
    all.insert(place, std::move_iterator(changes.begin()), std::move_iterator(changes.end()));
  };
  add(all.begin(), start_changes(Subject::atlas, sides.before->atlases(), sides.after->atlases()));
  add(all.begin(), diff_file(sides));
  add(all.end(), std::move(companions));
  add(all.end(), diff_animations(sides));
  if (sides.compares_groups()) {
    add(all.end(), start_changes(Subject::group, sides.before->groups(), sides.after->groups()));
  }
  if (!sides.ignore_layout) add(all.end(), std::move(pages));
  add(all.end(), diff_fonts(sides));
  add(all.end(), diff_faces(sides));
  return all;
}

}  // namespace baker
