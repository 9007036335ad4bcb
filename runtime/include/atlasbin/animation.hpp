// Animations and their frames. File::frame_at() plays them.
#pragma once

#include <optional>
#include <string_view>

#include "records.hpp"

namespace atlasbin {

/// How long a frame of 0 ms lasts, unless the player gives another time.
inline constexpr uint32_t default_untimed_milliseconds = 100;

struct Animation {
  std::string_view name = no_name;
  uint32_t id = 0;
  uint32_t atlas = 0;
  uint32_t frame_count = 0;
  uint32_t passes = 0;           ///< 0 is endless.
  std::optional<uint32_t> next;  ///< The id of the animation that follows the last pass.
  bool numbered = false;         ///< The baker made it from sprite names such as walk_1, walk_2.
};

struct Frame {
  uint32_t sprite = UINT32_MAX;  ///< An id. An empty frame has none.
  Flip flip = {};                ///< Mirrors the sprite and its boxes inside its untrimmed rect.
  uint32_t milliseconds = 0;     ///< As written. 0 leaves the time to the player.
  bool operator==(const Frame&) const = default;
};

/// What an animation shows at some time.
struct Moment {
  Frame frame;
  uint32_t animation = 0;  ///< The id of the one now playing, which changes when `next` begins.
  uint32_t number = 0;     ///< The frame's position in that animation.
  bool ended = false;      ///< The last pass is over and nothing follows, so the last frame holds.
  bool operator==(const Moment&) const = default;
};

}  // namespace atlasbin
