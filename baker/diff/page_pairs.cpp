#include "diff/page_pairs.hpp"

#include <algorithm>
#include <utility>

namespace baker {
namespace {

/// Old pages are held up to this size, and the new pages that they need pass by once for each lot.
constexpr size_t most_held_bytes = size_t{128} << 20;

using PageId = std::optional<uint32_t>;
using Positions = std::vector<size_t>;

class PageVisits {
 public:
  PageVisits(const Sides& sides, std::span<const PartPair> pairs, const PageVisitor& visit)
      : sides_(sides), pairs_(pairs), visit_(visit) {}

  void run() const {
    std::map<PageId, Positions> by_old_page;
    for (size_t i = 0; i < pairs_.size(); ++i) by_old_page[pairs_[i].before.page].push_back(i);
    std::vector<Positions> lot;
    size_t held_bytes = 0;
    for (auto& [id, positions] : by_old_page) {
      lot.push_back(std::move(positions));
      const atlasbin::Page page = id ? sides_.before->pages()[*id] : atlasbin::Page();
      held_bytes += Size{page.width, page.height}.area() * sizeof(Pixel);
      if (held_bytes < most_held_bytes) continue;
      visit_lot(std::exchange(lot, {}));
      held_bytes = 0;
    }
    visit_lot(lot);
  }

 private:
  /// `positions` share their page on that side.
  Image decode(const BakedFile& file, const Positions& positions, PagePart PartPair::*side) const {
    const PageId page = (pairs_[positions.front()].*side).page;
    if (!page) return {};
    std::vector<Rect> wanted;
    for (const size_t i : positions) wanted.push_back((pairs_[i].*side).rect);
    return file.decode_page(file->pages()[*page], wanted);
  }

  /// `lot` has the positions of the pairs on each of some old pages.
  void visit_lot(const std::vector<Positions>& lot) const {
    Workers& workers = sides_.after.workers();
    std::vector<Image> old_pages(lot.size());
    workers.for_each(lot.size(), [&](size_t i) {
      old_pages[i] = decode(sides_.before, lot[i], &PartPair::before);
    });

    std::map<PageId, std::map<size_t, Positions>> by_new_page;
    for (size_t old_page = 0; old_page < lot.size(); ++old_page) {
      for (const size_t i : lot[old_page]) by_new_page[pairs_[i].after.page][old_page].push_back(i);
    }
    const std::vector new_pages(std::move_iterator(by_new_page.begin()),
                                std::move_iterator(by_new_page.end()));
    workers.for_each(new_pages.size(), [&](size_t number) {
      Positions all;
      for (const auto& [old_page, positions] : new_pages[number].second) {
        all.insert(all.end(), positions.begin(), positions.end());
      }
      const Image new_page = decode(sides_.after, all, &PartPair::after);
      for (const auto& [old_page, positions] : new_pages[number].second) {
        visit_(positions, old_pages[old_page], new_page);
      }
    });
  }

  const Sides& sides_;
  std::span<const PartPair> pairs_;
  const PageVisitor& visit_;
};

}  // namespace

void visit_page_pairs(const Sides& sides, std::span<const PartPair> pairs,
                      const PageVisitor& visit) {
  PageVisits(sides, pairs, visit).run();
}

Image SpritePixels::untrimmed(const Image& page) const {
  Image image(full);
  image.paste(page, part.rect, left, top);
  return image;
}

SpritePixels pixels_of(const BakedFile& file, std::optional<uint32_t> sprite,
                       std::string_view suffix) {
  if (!sprite) return {};
  const atlasbin::Sprite found = file->sprites()[*sprite];
  const atlasbin::Page page =
      suffix.empty() ? file->pages()[found.page] : *file->find_companion(found.page, suffix);
  if (page.width == 0) return {};
  return {{page.id, rect_of(found)}, found.trim.left, found.trim.top, full_size_of(found)};
}

}  // namespace baker
