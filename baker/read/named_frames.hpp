// An animation with names in place of ids, since ids differ from file to file.
#pragma once

#include "atlasbin/atlasbin.hpp"
#include "read/value.hpp"

namespace baker {

struct NamedFrame {
  std::string_view name;  ///< With `index`, its sprite.
  int32_t index = 0;
  uint32_t milliseconds = 0;
  atlasbin::Flip flip;
  bool operator==(const NamedFrame&) const = default;
};

std::vector<NamedFrame> frames_of(const atlasbin::File& file, const atlasbin::Animation& animation);
/// The name of the animation that follows, or nothing.
Value next_of(const atlasbin::File& file, const atlasbin::Animation& animation);

}  // namespace baker
