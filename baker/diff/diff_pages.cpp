#include "diff/diff_pages.hpp"

#include "diff/compare_pages.hpp"
#include "diff/diff_sprites.hpp"
#include "read/spelling.hpp"

namespace baker {
namespace {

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

}  // namespace

void compare_storage(const atlasbin::Page& before, const atlasbin::Page& after, Change& change) {
  const auto content = [](const atlasbin::Page& page) { return page.data ? "data" : "colour"; };
  change.compare("format", format_name(before), format_name(after));
  change.compare("levels", 1.0 * before.levels, 1.0 * after.levels);
  change.compare("content", content(before), content(after));
}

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

}  // namespace baker
