// Decides which atlases share a page, one page at a time. It adds atlases until their areas fill
// the page, and then asks the packer how many of them really fit.
//
// It prefers the atlases that have most cells in common with the page, as those cost it least. Next
// come those with the tallest cells, since like heights make full shelves, and last the largest
// that there is room for. Say a page holds 10, and the atlases are A = {x: 4, y: 2}, B = {z: 5} and
// C = {x: 4, w: 3}. After A, the page takes C, which adds only 3, and B starts the next page.
#include "layout/share_pages.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace baker {
namespace {

/// A measure and a part's number. Among equal measures, the first part sorts last.
using Ranking = std::set<std::pair<uint64_t, int64_t>>;

Ranking::value_type ranked(uint64_t measure, size_t part) {
  return {measure, -static_cast<int64_t>(part)};
}

size_t part_in(const Ranking::value_type& entry) { return static_cast<size_t>(-entry.second); }

class PageSharer {
 public:
  PageSharer(std::vector<AtlasPart> parts, const Packer& packer)
      : packer_(packer),
        parts_(std::move(parts)),
        areas_(parts_.size()),
        heights_(parts_.size()),
        on_page_(packer.cell_count()) {
    for (size_t part = 0; part < parts_.size(); ++part) {
      for (const uint32_t cell : parts_[part].cells) {
        areas_[part] += packer.area_of(cell);
        heights_[part] = std::max(heights_[part], packer.height_of(cell));
        users_.emplace_back(cell, part);
      }
      make_wait(part);
    }
    forget_small_users_of_common_cells();
    std::ranges::sort(users_);
  }

  bool done() const { return waiting_.empty(); }

  SharedPage next_page() {
    // Smaller parts may yet fit where one did not, which is worth trying on a page with gaps.
    const uint64_t full_enough = packer_.capacity() - packer_.capacity() / 100;
    for (uint64_t largest = packer_.capacity(); largest > 0 && area_ < full_enough;) {
      const size_t sure = std::max<size_t>(chosen_.size(), 1);
      while (const std::optional<size_t> part = choose(largest)) add(*part);
      const size_t fitting = count_fitting(sure);
      if (fitting == chosen_.size()) break;
      largest = std::min(largest, areas_[chosen_[fitting].part]) / 2;
      while (chosen_.size() > fitting) put_back_last();
    }
    SharedPage page{packer_.smallest_page(cells_), {}};
    for (const Choice& choice : chosen_) page.parts.push_back(std::move(parts_[choice.part]));
    drop_cells_from(0);
    chosen_.clear();
    return page;
  }

 private:
  struct Choice {
    size_t part;
    size_t first_cell;  ///< Where the cells that it brought start in `cells_`.
  };

  /// Adding a cell to a page visits all of its users, so one image that every atlas has would take
  /// quadratic time. Small parts find room on a page without being sought out.
  void forget_small_users_of_common_cells() {
    constexpr uint32_t many = 64;
    std::vector<uint32_t> user_counts(packer_.cell_count());
    for (const User& user : users_) ++user_counts[user.first];
    std::erase_if(users_, [&](const User& user) {
      return user_counts[user.first] > many && areas_[user.second] < packer_.capacity() / many;
    });
  }

  void make_wait(size_t part) {
    waiting_.insert(ranked(areas_[part], part));
    waiting_by_height_.insert(ranked(heights_[part], part));
  }

  /// The preferred one of the waiting parts that add no more than `largest` to the page.
  std::optional<size_t> choose(uint64_t largest) {
    if (done()) return std::nullopt;
    const uint64_t room = std::min(packer_.capacity() - area_, largest);
    while (!relatives_.empty()) {
      const auto entry = relatives_.extract(std::prev(relatives_.end())).value();
      const size_t part = part_in(entry);
      if (waiting_.contains(ranked(areas_[part], part)) && areas_[part] - entry.first <= room) {
        return part;
      }
    }
    const size_t tallest = part_in(*waiting_by_height_.rbegin());
    if (areas_[tallest] <= room) return tallest;
    const auto too_large = waiting_.lower_bound({room + 1, INT64_MIN});
    if (too_large == waiting_.begin()) return std::nullopt;
    return part_in(*std::prev(too_large));
  }

  void add(size_t part) {
    waiting_.erase(ranked(areas_[part], part));
    waiting_by_height_.erase(ranked(heights_[part], part));
    chosen_.push_back({part, cells_.size()});
    std::map<size_t, uint64_t> gains;
    for (const uint32_t cell : parts_[part].cells) {
      if (on_page_[cell]) continue;
      on_page_[cell] = true;
      cells_.push_back(cell);
      area_ += packer_.area_of(cell);
      for (const User& user : std::ranges::equal_range(users_, cell, {}, &User::first)) {
        if (user.second != part) gains[user.second] += packer_.area_of(cell);
      }
    }
    for (const auto& [relative, gain] : gains) {
      uint64_t& common = in_common_[relative];
      relatives_.erase(ranked(common, relative));
      common += gain;
      relatives_.insert(ranked(common, relative));
    }
  }

  /// How many of the chosen parts fit, given that the first `sure` do.
  size_t count_fitting(size_t sure) const {
    if (chosen_.size() == sure || packer_.fits(cells_)) return chosen_.size();
    // Going by area overshoots only a little, as a rule, so the search starts from the end.
    const auto fits_before = [&](const Choice& choice) {
      return packer_.fits(std::span(cells_).first(choice.first_cell));
    };
    size_t too_many = chosen_.size();
    for (size_t step = 1; too_many > sure + 1; step *= 2) {
      const size_t count = too_many - std::min(step, (too_many - sure) / 2);
      (fits_before(chosen_[count]) ? sure : too_many) = count;
      step = std::min(step, chosen_.size());
    }
    return sure;
  }

  void put_back_last() {
    const Choice choice = chosen_.back();
    chosen_.pop_back();
    make_wait(choice.part);
    drop_cells_from(choice.first_cell);
  }

  void drop_cells_from(size_t first) {
    for (const uint32_t cell : std::span(cells_).subspan(first)) {
      on_page_[cell] = false;
      area_ -= packer_.area_of(cell);
    }
    cells_.resize(first);
    in_common_.clear();
    relatives_.clear();
  }

  using User = std::pair<uint32_t, size_t>;  ///< A cell, and a part that has it.

  const Packer& packer_;
  std::vector<AtlasPart> parts_;
  std::vector<uint64_t> areas_, heights_;
  std::vector<User> users_;
  Ranking waiting_;  ///< By area.
  Ranking waiting_by_height_;

  // The page being filled.
  std::vector<Choice> chosen_;
  CellIds cells_;
  std::vector<bool> on_page_;
  uint64_t area_ = 0;
  std::map<size_t, uint64_t> in_common_;  ///< By part: area of its cells that the page has.
  Ranking relatives_;                     ///< By that area.
};

}  // namespace

std::vector<SharedPage> share_pages(std::span<const AtlasPart> atlases, const Packer& packer) {
  std::vector<AtlasPart> parts;
  for (const auto& [atlas, cells] : atlases) {
    for (CellIds& part : packer.split(cells)) parts.push_back({atlas, std::move(part)});
  }
  std::vector<SharedPage> pages;
  for (PageSharer sharer(std::move(parts), packer); !sharer.done();) {
    pages.push_back(sharer.next_page());
  }
  return pages;
}

}  // namespace baker
