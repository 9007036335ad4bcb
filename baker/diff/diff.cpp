#include "diff/diff.hpp"

#include <fmt/format.h>

#include "diff/diff_animations.hpp"
#include "diff/diff_companions.hpp"
#include "diff/diff_faces.hpp"
#include "diff/diff_pages.hpp"
#include "diff/diff_sprites.hpp"
#include "format.hpp"
#include "read/page_facts.hpp"

namespace baker {
namespace {

template <class Record>
std::vector<Change> start_changes(Subject subject, const atlasbin::List<Record>& before,
                                  const atlasbin::List<Record>& after) {
  std::vector<Change> changes;
  for (const Match& ids : match_by_name(before, after)) {
    const auto [was, is] = ids.records_in(before, after);
    changes.push_back(start_change(subject, ids, {"", ids.new_id ? is.name : was.name}));
  }
  return changes;
}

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
    const auto before = describe(sides.before, change.ids.old_id);
    const auto after = describe(sides.after, change.ids.new_id);
    if (!change.ids.in_both()) continue;
    change.compare("bytes", before.first, after.first);
    change.compare("content", before.second, after.second);
  }
  return changes;
}

void compare_page_fields(const Sides& sides, const atlasbin::Page& before,
                         const atlasbin::Page& after, Change& change) {
  change.compare("size", std::vector<double>{1.0 * before.width, 1.0 * before.height},
                 std::vector<double>{1.0 * after.width, 1.0 * after.height});
  compare_storage(before, after, change);
  // A packed page is in a group for the sake of its sprites, and they report it.
  if (sides.compares_groups() && !(before.packed && after.packed)) {
    change.compare("group", name_or_names(sides.before.groups_of(before.id)),
                   name_or_names(sides.after.groups_of(after.id)));
  }
}

/// Also compares the pixels of each sprite that stays in place, while its page is at hand.
std::vector<Change> diff_pages(const Sides& sides, std::span<const Match> sprites,
                               std::span<PixelChange> changed_in_place) {
  std::vector<std::vector<size_t>> staying(sides.after->pages().size());
  std::vector<std::vector<Rect>> staying_rects(staying.size());
  for (size_t i = 0; i < sprites.size(); ++i) {
    if (!stays_in_place(sides, sprites[i])) continue;
    const atlasbin::Sprite sprite =
        sprites[i].records_in(sides.before->sprites(), sides.after->sprites()).second;
    staying[sprite.page].push_back(i);
    staying_rects[sprite.page].push_back(rect_of(sprite));
  }
  const auto old_rects = sides.before.rects_by_page();
  const auto new_rects = sides.after.rects_by_page();

  std::vector<Change> changes =
      start_changes(Subject::page, sides.before->pages(), sides.after->pages());
  sides.after.workers().for_each(changes.size(), [&](size_t number) {
    Change& change = changes[number];
    if (!change.ids.old_id || !change.ids.new_id) return;
    const atlasbin::Page before = sides.before->pages()[*change.ids.old_id];
    const atlasbin::Page after = sides.after->pages()[*change.ids.new_id];
    compare_page_fields(sides, before, after, change);

    const PageDifference difference = compare_pages(
        sides, before, after, {old_rects[before.id], new_rects[after.id], staying_rects[after.id]});
    change.pixels = difference.outside;
    change.mips = difference.mips;
    for (size_t i = 0; i < difference.inside.size(); ++i) {
      changed_in_place[staying[after.id][i]] = difference.inside[i];
    }
  });
  return changes;
}

}  // namespace

Change start_change(Subject subject, Match ids, Identity identity) {
  const Verb verb = !ids.old_id ? Verb::added : !ids.new_id ? Verb::removed : Verb::changed;
  return {subject, verb, identity, {}, ids, {}, {}, {}, {}};
}

void compare_storage(const atlasbin::Page& before, const atlasbin::Page& after, Change& change) {
  const auto content = [](const atlasbin::Page& page) { return page.data ? "data" : "colour"; };
  change.compare("format", format_name(before), format_name(after));
  change.compare("levels", 1.0 * before.levels, 1.0 * after.levels);
  change.compare("content", content(before), content(after));
}

std::vector<Change> diff(const Sides& sides) {
  sides.before.check_pages();
  sides.after.check_pages();
  const std::vector<Match> sprites = match_sprites(sides);
  std::vector<PixelChange> changed_in_place(sprites.size());
  std::vector<Change> pages = diff_pages(sides, sprites, changed_in_place);

  // Sprites can be very many, so the rest joins their list.
  std::vector<Change> all = diff_sprites(sides, sprites, changed_in_place);
  std::vector<Change> companions = diff_companions(sides, sprites, all);
  const auto add = [&](std::vector<Change>::iterator place, std::vector<Change> changes) {
    std::erase_if(changes, [](const Change& change) { return !change.is_real(); });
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
