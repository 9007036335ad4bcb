#include <fmt/format.h>

#include "diff/diff_sprites.hpp"
#include "diff/diff_wording.hpp"
#include "diff/pixel_difference.hpp"
#include "html/html_page.hpp"
#include "html/reports.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Keeps the page small enough for a browser when all of a large game's art has changed.
constexpr uint64_t most_pictured_pixels = 24'000'000;

/// The pixels that one side of a change would take to show; 0 if there is nothing to see.
uint64_t picture_area(const BakedFile& file, const Change& change, std::optional<uint32_t> id) {
  if (!id) return 0;
  if (change.subject == Subject::page && change.changed_pixels != 0) {
    return file->pages()[*id].byte_size() / 4;
  }
  if (change.subject != Subject::sprite || !file.has_pixels(file->sprites()[*id])) return 0;
  const atlasbin::Trim trim = file->sprites()[*id].trim;
  return Size{trim.full_width, trim.full_height}.area();
}

/// The images of the changes in one file, by position in `changes`.
std::vector<Image> images_in(const BakedFile& file, std::optional<uint32_t> Match::*side,
                             const std::vector<const Change*>& changes) {
  std::vector<uint32_t> sprite_ids;
  for (const Change* change : changes) {
    const auto id = change->ids.*side;
    if (id && change->subject == Subject::sprite) sprite_ids.push_back(*id);
  }
  std::map<uint32_t, Image> sprites = file.images(sprite_ids);
  std::vector<Image> images;
  for (const Change* change : changes) {
    const auto id = change->ids.*side;
    images.push_back(!id                                ? Image()
                     : change->subject == Subject::page ? file.decode_page(file->pages()[*id])
                                                        : std::move(sprites[*id]));
  }
  return images;
}

std::vector<Picture> pictures_of(const Sides& sides, const Change& change, const Image& before,
                                 const Image& after) {
  std::vector<Picture> pictures;
  if (before.size().area() != 0) pictures.push_back(make_picture("before", before));
  if (after.size().area() != 0) pictures.push_back(make_picture("after", after));
  if (pictures.size() == 2 && change.changed_pixels != 0) {
    const bool drawn_only =
        change.subject == Subject::sprite && compares_drawn_only(sides, change.ids);
    pictures.push_back(make_picture("difference", difference_image(before, after, drawn_only)));
  }
  return pictures;
}

std::string title_of(const Change& change) {
  const Identity& identity = change.identity;
  if (!is_in_atlas(change.subject)) {
    return fmt::format("{} {}", name_of(change.subject), identity.name);
  }
  return with_index(identity.atlas + ": " + identity.name, identity.index);
}

}  // namespace

std::string diff_html(const Sides& sides, const std::vector<Change>& changes) {
  std::vector<Card> cards;
  std::vector<const Change*> pictured;
  std::vector<size_t> card_of_pictured;
  uint64_t room = most_pictured_pixels;
  for (const Change& change : changes) {
    if (change.verb == Verb::moved) continue;
    cards.push_back({std::string(name_of(change.verb)), title_of(change), details_of(change), {}});
    const uint64_t area = std::max(picture_area(sides.before, change, change.ids.old_id),
                                   picture_area(sides.after, change, change.ids.new_id));
    if (area > room) {
      cards.back().notes.emplace_back("No picture: the report has reached its size limit.");
    } else if (area != 0) {
      room -= area;
      pictured.push_back(&change);
      card_of_pictured.push_back(cards.size() - 1);
    }
  }
  const std::vector<Image> before = images_in(sides.before, &Match::old_id, pictured);
  const std::vector<Image> after = images_in(sides.after, &Match::new_id, pictured);
  sides.after.workers().for_each(pictured.size(), [&](size_t i) {
    cards[card_of_pictured[i]].pictures = pictures_of(sides, *pictured[i], before[i], after[i]);
  });
  return html_page(fmt::format("Art changes in {}", to_utf8(sides.after.path().filename())),
                   summary_of(changes, sides.ignore_layout), cards);
}

}  // namespace baker
