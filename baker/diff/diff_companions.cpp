#include "diff/diff_companions.hpp"

#include "diff/blank_parts.hpp"
#include "diff/compare_frames.hpp"
#include "diff/compare_pages.hpp"
#include "diff/diff_sprites.hpp"

namespace baker {
namespace {

class CompanionDiff {
 public:
  explicit CompanionDiff(const Sides& sides) : sides_(sides) {}

  void add(const Match& ids) {
    const auto [before, after] = ids.records_in(sides_.before->sprites(), sides_.after->sprites());
    // A sprite without pixels has no companion, whichever page it was given.
    if (rect_of(before).empty() || rect_of(after).empty()) return;
    const auto old_twins = sides_.before->companions(before.page);
    const auto new_twins = sides_.after->companions(after.page);
    const auto suffix = [](const atlasbin::Companion& twin) { return twin.suffix; };
    for (const Match& twins : match(old_twins, suffix, new_twins, suffix)) {
      const auto [was, is] = twins.records_in(old_twins, new_twins);
      Change change = start_change(
          Subject::companion,
          {twins.old_id ? ids.old_id : std::nullopt, twins.new_id ? ids.new_id : std::nullopt},
          {sides_.after->atlases()[after.atlas].name, after.name, after.index,
           twins.new_id ? is.suffix : was.suffix});
      if (twins.in_both() && !queue_pixels(change)) continue;
      changes_.push_back(std::move(change));
    }
  }

  std::vector<Change> finish() {
    for (size_t i = 0; const PixelChange& pixels : compare_frames(sides_, frames_)) {
      changes_[change_of_frame_[i++]].pixels = pixels;
    }
    std::erase_if(changes_, std::not_fn(&Change::has_difference));
    discount_blanks();
    return std::move(changes_);
  }

 private:
  /// A sprite without a companion has a blank one whenever it shares its page with a sprite that
  /// has one. That is up to the layout, so a blank companion counts as none.
  void discount_blanks() {
    std::vector<PartPair> parts;
    for (const Change& change : changes_) {
      const std::string_view suffix = change.identity.suffix;
      parts.push_back({pixels_of(sides_.before, change.ids.old_id, suffix).part, {}});
      parts.push_back({{}, pixels_of(sides_.after, change.ids.new_id, suffix).part});
    }
    const std::vector<uint8_t> blank = are_blank(sides_, parts);
    for (size_t i = 0; Change & change : changes_) {
      Match ids = change.ids;
      if (blank[i++] != 0) ids.old_id.reset();
      if (blank[i++] != 0) ids.new_id.reset();
      if (!ids.in_both()) change = start_change(Subject::companion, ids, change.identity);
    }
    std::erase_if(changes_, [](const Change& change) { return change.ids.in_neither(); });
  }

  /// For the next change to be added. False if its pixels are not to be compared, or need not be.
  bool queue_pixels(const Change& change) {
    const SpritePixels before = pixels_of(sides_.before, change.ids.old_id, change.identity.suffix);
    const SpritePixels after = pixels_of(sides_.after, change.ids.new_id, change.identity.suffix);
    if (!before.part.page || !after.part.page || is_rescaled(sides_, change.ids)) return false;
    const bool lie_alike = before.part.rect == after.part.rect && before.kept() == after.kept();
    if (lie_alike && are_stored_alike(*before.part.page, *after.part.page)) return false;
    frames_.push_back({before, after, companion_rule(sides_), true});
    change_of_frame_.push_back(changes_.size());
    return true;
  }

  bool are_stored_alike(uint32_t old_page, uint32_t new_page) {
    const auto [entry, is_new] = stored_alike_.try_emplace({old_page, new_page});
    if (is_new) {
      entry->second =
          suspect_bands(sides_, sides_.before->pages()[old_page], sides_.after->pages()[new_page])
              .empty();
    }
    return entry->second;
  }

  const Sides& sides_;
  std::vector<Change> changes_;
  std::vector<FramePair> frames_;
  std::vector<size_t> change_of_frame_;
  std::map<std::pair<uint32_t, uint32_t>, bool> stored_alike_;
};

}  // namespace

std::vector<Change> diff_companions(const Sides& sides, std::span<const Match> matches,
                                    std::span<const Change> sprite_changes) {
  CompanionDiff companions(sides);
  for (const Match& ids : matches) {
    if (ids.in_both()) companions.add(ids);
  }
  for (const Change& change : sprite_changes) {
    if (change.verb == Verb::renamed) companions.add(change.ids);
  }
  return companions.finish();
}

}  // namespace baker
