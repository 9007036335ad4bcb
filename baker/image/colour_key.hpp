#pragma once

#include <map>
#include <set>
#include <vector>

#include "image/image.hpp"

namespace baker {

/// For each colour key, the rects of the sprites that have it.
using KeyedRects = std::map<Pixel, std::vector<Rect>>;

struct KeySurvey {
  /// Keys that some pixel inside their rects has.
  std::set<Pixel> matching;
  /// Keys that would erase a pixel which a sprite without that key shows.
  std::set<Pixel> conflicting;
};

/// `all_rects` is every sprite on the image, the keyed ones included.
KeySurvey survey_keys(const Image& image, const KeyedRects& keyed, std::span<const Rect> all_rects);

/// Makes each key's colour transparent inside its rects. So that filtering shows no fringe, an
/// erased pixel takes the mean colour of its visible neighbours in the same sprite, or else zero.
/// If several keys are given, none may be `conflicting` in a survey of their rects.
void apply_keys(Image& image, const KeyedRects& keyed);

}  // namespace baker
