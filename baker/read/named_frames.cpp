#include "read/named_frames.hpp"

namespace baker {

std::vector<NamedFrame> frames_of(const atlasbin::File& file,
                                  const atlasbin::Animation& animation) {
  std::vector<NamedFrame> frames;
  for (const atlasbin::Frame& frame : file.frames(animation)) {
    const atlasbin::Sprite sprite = file.sprites()[frame.sprite];
    frames.push_back({sprite.name, sprite.index, frame.milliseconds, frame.flip});
  }
  return frames;
}

Value next_of(const atlasbin::File& file, const atlasbin::Animation& animation) {
  return animation.next ? Value(std::string(file.animations()[*animation.next].name)) : Value();
}

}  // namespace baker
