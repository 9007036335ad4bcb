#include "import/document.hpp"

#include "model/limits.hpp"
#include "model/text.hpp"

namespace baker {

uint32_t Document::sheet_at(const WrittenPath& path) {
  const auto [entry, is_new] = sheet_positions_.try_emplace(path.text, sheets.size());
  if (is_new) sheets.push_back({path});
  return entry->second;
}

void Document::make_room_for_frames(uint64_t count) {
  if (count > limits::animation_frames - frame_count_) {
    throw Error(
        "the animations have more than the limit of {} frames; shorten them or split the file",
        limits::animation_frames);
  }
  frame_count_ += count;
}

/// So that an image which only overridden entries name need not exist.
void Document::drop_unused_sheets() {
  std::vector<bool> used(sheets.size());
  for (const DescribedSprite& sprite : sprites) used[sprite.sheet] = true;
  std::vector<DescribedSheet> kept;
  std::vector<uint32_t> new_position(sheets.size());
  for (size_t sheet = 0; sheet < sheets.size(); ++sheet) {
    new_position[sheet] = static_cast<uint32_t>(kept.size());
    if (used[sheet] || sheets[sheet].drawn_without_sprites) {
      kept.push_back(std::move(sheets[sheet]));
    }
  }
  for (DescribedSprite& sprite : sprites) sprite.sheet = new_position[sprite.sheet];
  sheets = std::move(kept);
  sheet_positions_.clear();
}

void Document::settle(const std::filesystem::path& file, Diagnostics& diagnostics) {
  const auto warn = [&](std::string_view name, int32_t index, uint32_t loser, uint32_t winner) {
    diagnostics.warning(
        {file, loser}, "the name {}{} on line {} repeats line {}, which wins; rename or remove one",
        excerpt(name), index != 0 ? fmt::format(" with index {}", index) : "", loser, winner);
  };
  drop_repeats(sprites, repeated_sprite, name_and_index,
               [&](const DescribedSprite& loser, const DescribedSprite& winner) {
                 warn(loser.name, loser.index, loser.line, winner.line);
               });
  for (std::vector<Link>* links : {&atlases, &fonts}) {
    drop_repeats(*links, Winner::first, &Link::name, [&](const Link& loser, const Link& winner) {
      warn(loser.name, 0, loser.path.line, winner.path.line);
    });
  }
  std::erase_if(animations, [&](const DescribedAnimation& animation) {
    if (!animation.frames.empty()) return false;
    diagnostics.warning({file, animation.place.line},
                        "the animation {} has no frames and is skipped; add some or remove it",
                        excerpt(animation.name));
    return true;
  });
  drop_unused_sheets();
}

}  // namespace baker
