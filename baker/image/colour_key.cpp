#include "image/colour_key.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <unordered_map>
#include <utility>

#include "image/coverage.hpp"

namespace baker {
namespace {

/// Calls `visit(x, y, state)` in reading order for each pixel that has a key's colour and lies in
/// that key's rects. Each key has one State, made from its colour and rects. A State's member `own`
/// is the Coverage of those rects.
template <class State, class Visit>
void for_each_keyed_pixel(const Image& image, const KeyedRects& keyed, Visit visit) {
  if (keyed.empty()) return;
  // Most pixels match no key, and this turns them away without a look-up.
  std::bitset<4096> may_be_key;
  const auto bit_of = [](Pixel colour) { return colour * 0x9E3779B1U >> 20; };
  std::unordered_map<Pixel, State> states;
  for (const auto& [key, rects] : keyed) {
    may_be_key[bit_of(key)] = true;
    states.try_emplace(key, key, rects);
  }
  auto state = states.begin();
  for (int32_t y = 0; y < image.height(); ++y) {
    for (int32_t x = 0; x < image.width(); ++x) {
      const Pixel colour = without_alpha(image.at(x, y));
      if (!may_be_key[bit_of(colour)]) continue;
      if (state == states.end() || state->first != colour) state = states.find(colour);
      if (state != states.end() && state->second.own.count(x, y) > 0) visit(x, y, state->second);
    }
  }
}

/// What survey_keys() has found of one key.
struct Surveyed {
  Surveyed(Pixel colour, const std::vector<Rect>& rects) : key(colour), own(rects) {}

  Pixel key;
  Coverage own;
  bool matches = false, conflicts = false;
};

struct Step {
  int32_t x, y;
};
constexpr std::array<Step, 8> neighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// The pixels of each rect whose neighbour at `step` lies in the same rect.
Coverage reaching(std::vector<Rect> rects, Step step) {
  for (Rect& rect : rects) {
    rect = {rect.x + (step.x < 0 ? 1 : 0), rect.y + (step.y < 0 ? 1 : 0),
            rect.width - std::abs(step.x), rect.height - std::abs(step.y)};
  }
  return Coverage(rects);
}

/// What apply_keys() needs for one key.
struct Eraser {
  Eraser(Pixel colour, const std::vector<Rect>& rects) : key(colour), own(rects) {
    for (const Step step : neighbours) reach.push_back(reaching(rects, step));
  }

  /// Pixels erased earlier are not visible, so the order of the work does not matter.
  Pixel replacement(const Image& image, int32_t x, int32_t y) {
    uint32_t count = 0;
    std::array<uint32_t, 3> sum{};
    for (size_t i = 0; i < neighbours.size(); ++i) {
      const Pixel neighbour = image.at(std::clamp(x + neighbours[i].x, 0, image.width() - 1),
                                       std::clamp(y + neighbours[i].y, 0, image.height() - 1));
      if (!is_visible(neighbour) || without_alpha(neighbour) == key || reach[i].count(x, y) == 0) {
        continue;
      }
      ++count;
      sum = {sum[0] + red(neighbour), sum[1] + green(neighbour), sum[2] + blue(neighbour)};
    }
    const auto mean = [&](uint32_t total) { return (total + count / 2) / count; };
    return count == 0 ? 0 : make_pixel(mean(sum[0]), mean(sum[1]), mean(sum[2]), 0);
  }

  Pixel key;
  Coverage own;
  std::vector<Coverage> reach;  ///< reaching(), for each of the neighbours.
};

}  // namespace

KeySurvey survey_keys(const Image& image, const KeyedRects& keyed,
                      std::span<const Rect> all_rects) {
  KeySurvey survey;
  Coverage all(all_rects);
  for_each_keyed_pixel<Surveyed>(image, keyed, [&](int32_t x, int32_t y, Surveyed& state) {
    if (!std::exchange(state.matches, true)) survey.matching.insert(state.key);
    if (!state.conflicts && is_visible(image.at(x, y)) && all.count(x, y) > state.own.count(x, y)) {
      state.conflicts = true;
      survey.conflicting.insert(state.key);
    }
  });
  return survey;
}

void apply_keys(Image& image, const KeyedRects& keyed) {
  for_each_keyed_pixel<Eraser>(image, keyed, [&](int32_t x, int32_t y, Eraser& eraser) {
    image.at(x, y) = eraser.replacement(image, x, y);
  });
}

}  // namespace baker
