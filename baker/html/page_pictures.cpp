// Each picture's bytes are guessed from a few strips of its page, so that a large page need not be
// encoded whole only to be reduced. Then, until all fit, the heaviest get a larger step and are
// drawn.
#include "html/page_pictures.hpp"

#include <cmath>
#include <numeric>
#include <queue>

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
  return picture_element(reduce(image, size_at_step(image.size(), step), channels));
}

/// At full size. Nothing where drawing it all would cost little more: for a small level, and for
/// an `original` page, which can only be decoded whole.
std::optional<double> guess_bytes(const BakedFile& file, const LevelPicture& picture) {
  constexpr int32_t strips = 8;
  constexpr int32_t strip_rows = 8;
  const atlasbin::Page page = file->pages()[picture.page];
  const auto [width, height] = page.level_size(picture.level);
  if (page.format == atlasbin::PageFormat::original || height < 8 * strips * strip_rows) {
    return std::nullopt;
  }
  std::array<Rect, strips> wanted;
  for (int32_t i = 0; Rect & strip : wanted) {
    strip = {0, height * (2 * i++ + 1) / (2 * strips), width, strip_rows};
  }
  const Image image = file.decode_page(page, wanted, picture.level);
  Image sample(Size{width, strips * strip_rows});
  for (int32_t i = 0; const Rect& strip : wanted) sample.paste(image, strip, 0, strip_rows * i++);
  return static_cast<double>(picture_element(sample).size()) * height / sample.height();
}

/// Raises the steps of the heaviest pictures until all should fit, and forgets their elements.
/// `bytes` has each picture's, known or guessed.
void raise_steps(std::span<LevelPicture> pictures, std::span<const double> bytes, double room) {
  double total = std::accumulate(bytes.begin(), bytes.end(), 0.0);
  if (total <= room) return;
  std::priority_queue<std::pair<double, size_t>> heaviest;
  for (size_t i = 0; i < pictures.size(); ++i) heaviest.emplace(bytes[i], i);
  // Aiming low makes another round unlikely.
  while (total > 0.9 * room && heaviest.top().first > least_reducible_bytes) {
    const auto [before, position] = heaviest.top();
    heaviest.pop();
    LevelPicture& picture = pictures[position];
    picture.element.clear();
    // Bytes fall a little more slowly than area, since a reduced picture compresses less well.
    const double ratio = picture.step / (picture.step + 1.0);
    const double after = before * ratio * ratio / std::sqrt(std::sqrt(ratio));
    ++picture.step;
    heaviest.emplace(after, position);
    total -= before - after;
  }
}

}  // namespace

std::vector<LevelPicture> page_pictures(const BakedFile& file, size_t most_bytes) {
  std::vector<LevelPicture> pictures;
  for (const atlasbin::Page& page : file->pages()) {
    for (int32_t level = 0; page.width != 0 && level < page.levels; ++level) {
      pictures.push_back({page.id, level});
    }
  }
  std::vector<double> bytes(pictures.size());
  const auto draw = [&](size_t i) {
    if (pictures[i].element.empty()) pictures[i].element = level_element(file, pictures[i]);
    return static_cast<double>(pictures[i].element.size());
  };
  file.workers().for_each(pictures.size(), [&](size_t i) {
    const std::optional<double> guess = guess_bytes(file, pictures[i]);
    bytes[i] = guess ? *guess : draw(i);
  });
  raise_steps(pictures, bytes, static_cast<double>(most_bytes));
  const auto is_undrawn = [](const LevelPicture& picture) { return picture.element.empty(); };
  while (std::ranges::any_of(pictures, is_undrawn)) {
    file.workers().for_each(pictures.size(), [&](size_t i) { bytes[i] = draw(i); });
    raise_steps(pictures, bytes, static_cast<double>(most_bytes));
  }
  return pictures;
}

}  // namespace baker
