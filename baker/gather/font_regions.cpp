#include "gather/font_regions.hpp"

#include <charconv>

#include "model/text.hpp"

namespace baker {
namespace {

/// Without its folders, and without an image's extension.
std::string region_stem(std::string_view name) {
  const std::string folded = fold_case(name.substr(name.find_last_of("/\\") + 1));
  const size_t dot = std::min(folded.rfind('.'), folded.size());
  return is_image_extension(folded.substr(dot)) ? folded.substr(0, dot) : folded;
}

/// How many folders lead from one file's to the other's.
ptrdiff_t folders_between(const fs::path& a, const fs::path& b) {
  const fs::path way = path_from(folder_of(a), folder_of(b));
  return way == "." ? 0 : std::distance(way.begin(), way.end());
}

}  // namespace

std::optional<Sprite> FontRegions::find(const fs::path& font, const DescribedFace::Page& page,
                                        std::optional<uint32_t> sheet) {
  if (by_stem_.empty()) {
    for (uint32_t id = 0; const Sprite& sprite : assets_.named_sprites()) {
      const bool is_described = !assets_.sheets[sprite.sheet].loose;
      if (is_described) by_stem_.emplace(region_stem(sprite.name), id);
      ++id;
    }
  }
  const std::string stem = region_stem(page.file);
  std::vector<std::pair<std::string, uint32_t>> names{{stem, 0},
                                                      {fold_case(to_utf8(font.stem())), page.id}};
  // libGDX's packer reads the page font_1.png as the region "font" with the index 1.
  if (const size_t mark = stem.rfind('_'); mark != std::string::npos) {
    const char* end = stem.data() + stem.size();
    if (uint32_t index = 0; std::from_chars(&stem[mark] + 1, end, index).ptr == end) {
      names.emplace_back(stem.substr(0, mark), index);
    }
  }
  std::map<std::pair<ptrdiff_t, size_t>, uint32_t> by_rank;
  for (size_t rank = 0; rank < names.size(); ++rank) {
    for (auto [entry, end] = by_stem_.equal_range(names[rank].first); entry != end; ++entry) {
      const Sprite& sprite = assets_.sprites[entry->second];
      if (static_cast<uint32_t>(std::max(sprite.index, 0)) != names[rank].second ||
          sprite.sheet != sheet.value_or(sprite.sheet)) {
        continue;
      }
      by_rank.try_emplace({folders_between(font, assets_.files[sprite.place.file]), rank},
                          entry->second);
    }
  }
  if (by_rank.empty()) return std::nullopt;
  return assets_.sprites[by_rank.begin()->second];
}

Region part_of_region(const Region& region, const Rect& part) {
  const Rect stored = region.rect_in({});
  const auto [width, height] = region.upright_size_in({});
  const Rect wanted = part.moved(-region.left, -region.top);
  const Rect held = intersection(wanted, {0, 0, width, height});
  if (held.empty()) return {Rect(), Rotation::none, {}};
  const int32_t from_right = width - held.right();
  const int32_t from_bottom = height - held.bottom();
  const std::array<Rect, 4> by_rotation{{held,
                                         {from_bottom, held.x, held.height, held.width},
                                         {from_right, from_bottom, held.width, held.height},
                                         {held.y, from_right, held.height, held.width}}};
  return {by_rotation[static_cast<size_t>(region.rotation)].moved(stored.x, stored.y),
          region.rotation, part.size(), held.x - wanted.x, held.y - wanted.y};
}

}  // namespace baker
