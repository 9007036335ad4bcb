#include "html/page_pictures.hpp"

#include <queue>
#include <utility>

#include "html/html_page.hpp"
#include "image/reduce.hpp"

namespace baker {
namespace {

/// A picture of fewer bytes is mostly its headers, which no reducing saves.
constexpr double least_reducible_bytes = 512;

std::string level_element(const BakedFile& file, const LevelPicture& picture) {
  const atlasbin::Page page = file->pages()[picture.page];
  const Image image = file.decode_page(page, picture.level);
  const int32_t step = picture.step;
  if (step == 1) return picture_element(image);
  const Channels channels = page.data ? Channels::data
                            : file->alpha_mode() == atlasbin::AlphaMode::premultiplied
                                ? Channels::premultiplied
                                : Channels::straight;
  const Size size{(image.width() + step - 1) / step, (image.height() + step - 1) / step};
  return picture_element(reduce(image, size, channels));
}

/// Raises steps until the pictures should fit, taking bytes to follow area. Returns the positions
/// of those to draw again: none if they fit already, or can shrink no more.
std::vector<size_t> raise_steps(std::span<LevelPicture> pictures, size_t most_bytes) {
  std::priority_queue<std::pair<double, size_t>> largest;
  double total = 0;
  for (size_t i = 0; i < pictures.size(); ++i) {
    const auto bytes = static_cast<double>(pictures[i].element.size());
    largest.emplace(bytes, i);
    total += bytes;
  }
  std::vector<size_t> raised;
  if (total <= static_cast<double>(most_bytes)) return raised;
  // A reduced picture compresses less well, so aim low.
  const double aim = 0.9 * static_cast<double>(most_bytes);
  while (total > aim && largest.top().first > least_reducible_bytes) {
    const auto [bytes, position] = largest.top();
    largest.pop();
    LevelPicture& picture = pictures[position];
    if (!std::exchange(picture.element, {}).empty()) raised.push_back(position);
    const double ratio = picture.step / (picture.step + 1.0);
    ++picture.step;
    const double fewer = bytes * ratio * ratio;
    largest.emplace(fewer, position);
    total -= bytes - fewer;
  }
  return raised;
}

}  // namespace

std::vector<LevelPicture> page_pictures(const BakedFile& file, size_t most_bytes) {
  std::vector<LevelPicture> pictures;
  std::vector<size_t> undrawn;
  for (const atlasbin::Page& page : file->pages()) {
    for (int32_t level = 0; page.width != 0 && level < page.levels; ++level) {
      undrawn.push_back(pictures.size());
      pictures.push_back({page.id, level});
    }
  }
  for (; !undrawn.empty(); undrawn = raise_steps(pictures, most_bytes)) {
    file.workers().for_each(undrawn.size(), [&](size_t i) {
      pictures[undrawn[i]].element = level_element(file, pictures[undrawn[i]]);
    });
  }
  return pictures;
}

}  // namespace baker
