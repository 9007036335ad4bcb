// From a time to a frame.
#include <bit>

#include "format.hpp"
#include "index/index.hpp"
#include "index/search.hpp"

namespace atlasbin {
namespace {

using detail::Index;

/// The record may be the empty one of a failed look-up, or come from another file.
bool is_in(const Index& index, const Animation& animation) {
  return animation.id < index.animations.size() && animation.frame_count != 0;
}

inline Frame read_frame(const Index& index, uint32_t animation, uint32_t number) {
  const fb::Playback& playback = index.playback(animation);
  const uint32_t position = index.animations[animation].first() + number;
  const uint32_t entry = playback.consecutive() != 0 ? position : index.frames[position];
  const bool timed = playback.first_timing() != format::none;
  return {
      entry & format::frame::sprite_mask,
      {(entry & format::frame::horizontal_flip) != 0, (entry & format::frame::vertical_flip) != 0},
      timed ? index.timings[playback.first_timing() + number].milliseconds()
            : playback.milliseconds()};
}

/// One pass through an animation's frames.
class Pass {
 public:
  Pass(const Index& index, uint32_t animation, uint32_t untimed)
      : frame_count_(index.animations[animation].frame_count()), untimed_(untimed) {
    const fb::Playback& playback = index.playback(animation);
    each_ = playback.milliseconds() != 0 ? playback.milliseconds() : untimed;
    if (playback.first_timing() != format::none) {
      timings_ = index.timings.subspan(playback.first_timing(), frame_count_);
    }
  }

  uint64_t length() const {
    return timings_.empty() ? frame_count_ * each_ : end_of(timings_.back());
  }

  /// `time` is less than length().
  uint32_t number_at(uint64_t time) const {
    if (timings_.empty()) return static_cast<uint32_t>(time / each_);
    const auto is_over = [&](const fb::Timing& frame) { return end_of(frame) <= time; };
    return static_cast<uint32_t>(detail::count_before(timings_.first(frame_count_ - 1), is_over));
  }

 private:
  uint64_t end_of(const fb::Timing& frame) const {
    return frame.total_milliseconds() + frame.total_untimed() * untimed_;
  }

  uint32_t frame_count_;
  uint64_t untimed_;
  std::span<const fb::Timing> timings_;
  uint64_t each_;  ///< Every frame's time, when there are no timings.
};

/// Notices when a chain of `next` comes round, by Brent's method: it remembers one animation, and
/// keeps each for twice as many steps as the last.
class CycleWatch {
 public:
  /// How long a lap takes, if `animation` has begun before. `time` is what is left to play.
  std::optional<uint64_t> lap(uint32_t animation, uint64_t time) {
    if (animation == animation_) return time_ - time;
    if (std::has_single_bit(++steps_)) {
      animation_ = animation;
      time_ = time;
    }
    return std::nullopt;
  }

 private:
  uint32_t animation_ = format::none;
  uint32_t steps_ = 0;
  uint64_t time_ = 0;
};

}  // namespace

List<Frame> File::frames(const Animation& animation) const {
  if (!is_in(*index_, animation)) return {};
  return {index_, read_frame, animation.id, index_->animations[animation.id].frame_count()};
}

Result<Moment> File::frame_at(const Animation& animation, uint64_t milliseconds,
                              uint32_t untimed) const {
  const Index& index = *index_;
  if (!is_in(index, animation)) return failure(Status::out_of_range);
  const auto moment = [&](uint32_t id, uint32_t number, bool ended = false) {
    return Moment{read_frame(index, id, number), id, number, ended};
  };

  CycleWatch watch;
  uint64_t time = milliseconds;
  uint32_t resting = animation.id;  // The first animation since which no time has passed.
  for (uint32_t id = animation.id;;) {
    const fb::Playback& playback = index.playback(id);
    const Pass pass(index, id, untimed);
    const uint64_t length = pass.length();
    if (length != 0 && (playback.passes() == 0 || time / length < playback.passes())) {
      return moment(id, pass.number_at(time % length));
    }
    if (playback.passes() == 0) return moment(id, 0);
    if (playback.next() == format::none) {
      return moment(id, index.animations[id].frame_count() - 1, true);
    }

    time -= length * playback.passes();
    id = playback.next();
    if (length != 0) resting = id;
    if (const auto lap = watch.lap(id, time)) {
      if (*lap == 0) return moment(resting, 0);
      time %= *lap;
    }
  }
}

}  // namespace atlasbin
