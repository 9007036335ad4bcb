#include <algorithm>
#include <map>
#include <numeric>

#include "format.hpp"
#include "write/tables.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;

/// The arguments of fb::Playback's constructor. Animations that agree in them share one record.
using PlaybackFields = std::tuple<uint32_t, uint32_t, uint32_t, uint32_t, uint32_t, bool, bool>;

uint32_t entry_of(const Frame& frame) {
  return frame.sprite | (frame.flip_x ? format::frame::horizontal_flip : 0) |
         (frame.flip_y ? format::frame::vertical_flip : 0);
}

/// Whether they are unflipped sprites in a row, which need no list of frames.
bool are_consecutive(std::span<const Frame> frames) {
  for (size_t i = 0; i < frames.size(); ++i) {
    if (entry_of(frames[i]) != frames.front().sprite + i) return false;
  }
  return true;
}

bool are_equally_long(std::span<const Frame> frames) {
  return std::ranges::adjacent_find(frames, std::not_equal_to(), &Frame::milliseconds) ==
         frames.end();
}

/// Returns the position of the first.
uint32_t add_frames(std::span<const Frame> frames, std::vector<uint32_t>& entries) {
  const uint32_t first = count_of(entries);
  for (const Frame& frame : frames) entries.push_back(entry_of(frame));
  return first;
}

/// Returns the position of the first.
uint32_t add_timings(std::span<const Frame> frames, std::vector<fb::Timing>& timings) {
  const uint32_t first = count_of(timings);
  uint64_t milliseconds = 0;
  uint32_t untimed = 0;
  for (const Frame& frame : frames) {
    milliseconds += frame.milliseconds;
    untimed += frame.milliseconds == 0 ? 1U : 0U;
    timings.emplace_back(frame.milliseconds, untimed, milliseconds);
  }
  return first;
}

std::vector<uint32_t> ids_by_name(const std::vector<Animation>& animations) {
  std::vector<uint32_t> ids(animations.size());
  std::iota(ids.begin(), ids.end(), 0U);
  std::ranges::stable_sort(ids, {},
                           [&](uint32_t id) { return std::string_view(animations[id].name); });
  return ids;
}

}  // namespace

AnimationTables animation_tables(const Assets& assets, NamePool& names) {
  AnimationTables tables;
  std::map<PlaybackFields, uint32_t> playbacks;
  for (const Animation& animation : assets.animations) {
    const std::span<const Frame> frames = animation.frames;
    const bool consecutive = are_consecutive(frames);
    const bool even = are_equally_long(frames);
    const auto [playback, is_new] = playbacks.try_emplace(
        {animation.atlas, animation.passes, animation.next.value_or(format::none),
         even ? format::none : add_timings(frames, tables.timings),
         even ? frames.front().milliseconds : 0, consecutive, animation.numbered},
        count_of(tables.playbacks));
    if (is_new) tables.playbacks.push_back(std::make_from_tuple<fb::Playback>(playback->first));
    tables.animations.emplace_back(
        names.add(animation.name),
        consecutive ? frames.front().sprite : add_frames(frames, tables.frames), count_of(frames),
        playback->second);
  }
  tables.by_name = ids_by_name(assets.animations);
  return tables;
}

}  // namespace baker
