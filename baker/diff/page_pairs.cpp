#include "diff/page_pairs.hpp"

#include <algorithm>
#include <utility>

namespace baker {
namespace {

/// Old pages are decoded in batches of about this size. Each batch is held while the new pages that
/// it is paired with are decoded in turn.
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
    std::vector<Positions> batch;
    size_t held_bytes = 0;
    for (auto& [id, positions] : by_old_page) {
      batch.push_back(std::move(positions));
      const atlasbin::Page page = id ? sides_.before->pages()[*id] : atlasbin::Page();
      held_bytes += Size{page.width, page.height}.area() * sizeof(Pixel);
      if (held_bytes < most_held_bytes) continue;
      visit_batch(std::exchange(batch, {}));
      held_bytes = 0;
    }
    visit_batch(batch);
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

  /// `batch` has the positions of the pairs on each of some old pages.
  void visit_batch(const std::vector<Positions>& batch) const {
    Workers& workers = sides_.after.workers();
    std::vector<Image> old_pages(batch.size());
    workers.for_each(batch.size(), [&](size_t i) {
      old_pages[i] = decode(sides_.before, batch[i], &PartPair::before);
    });

    std::map<PageId, std::map<size_t, Positions>> by_new_page;
    for (size_t old_page = 0; old_page < batch.size(); ++old_page) {
      for (const size_t i : batch[old_page])
        by_new_page[pairs_[i].after.page][old_page].push_back(i);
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

}  // namespace baker
