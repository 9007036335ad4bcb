// Fills one page at a time, going by area, and then asks the packer how much of that really fits.
// It prefers the bundles that have most in common with the page. Next come those with the tallest
// items, since like heights make full shelves, and last the largest that there is room for.
#include "layout/share_pages.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace baker {
namespace {

/// A measure and a bundle's number. Among equal measures, the first bundle sorts last.
using Ranking = std::set<std::pair<uint64_t, int64_t>>;

Ranking::value_type ranked(uint64_t measure, size_t bundle) {
  return {measure, -static_cast<int64_t>(bundle)};
}

size_t bundle_in(const Ranking::value_type& entry) { return static_cast<size_t>(-entry.second); }

class PageFiller {
 public:
  PageFiller(std::vector<Bundle> bundles, const Packer& packer)
      : packer_(packer),
        bundles_(std::move(bundles)),
        areas_(bundles_.size()),
        heights_(bundles_.size()),
        on_page_(packer.item_count()) {
    for (size_t bundle = 0; bundle < bundles_.size(); ++bundle) {
      for (const uint32_t item : bundles_[bundle].items) {
        areas_[bundle] += packer.area_of(item);
        heights_[bundle] = std::max(heights_[bundle], packer.height_of(item));
        users_.emplace_back(item, bundle);
      }
      make_wait(bundle);
    }
    forget_small_users_of_common_items();
    std::ranges::sort(users_);
  }

  bool done() const { return waiting_.empty(); }

  SharedPage next_page() {
    // Smaller bundles may yet fit where one did not, which is worth trying on a page with gaps.
    const uint64_t full_enough = packer_.capacity() - packer_.capacity() / 100;
    for (uint64_t largest = packer_.capacity(); largest > 0 && area_ < full_enough;) {
      const size_t sure = std::max<size_t>(chosen_.size(), 1);
      while (const std::optional<size_t> bundle = choose(largest)) add(*bundle);
      const size_t fitting = count_fitting(sure);
      if (fitting == chosen_.size()) break;
      largest = std::min(largest, areas_[chosen_[fitting].bundle]) / 2;
      while (chosen_.size() > fitting) put_back_last();
    }
    SharedPage page{packer_.smallest_page(items_), {}};
    for (const Choice& choice : chosen_) page.bundles.push_back(std::move(bundles_[choice.bundle]));
    drop_items_from(0);
    chosen_.clear();
    return page;
  }

 private:
  struct Choice {
    size_t bundle;
    size_t first_item;  ///< Where the items that it brought start in `items_`.
  };

  /// Otherwise one image that every atlas has would make each page visit every atlas. Small
  /// bundles find room on a page without being sought out.
  void forget_small_users_of_common_items() {
    constexpr uint32_t many = 64;
    std::vector<uint32_t> user_counts(packer_.item_count());
    for (const User& user : users_) ++user_counts[user.first];
    std::erase_if(users_, [&](const User& user) {
      return user_counts[user.first] > many && areas_[user.second] < packer_.capacity() / many;
    });
  }

  void make_wait(size_t bundle) {
    waiting_.insert(ranked(areas_[bundle], bundle));
    waiting_by_height_.insert(ranked(heights_[bundle], bundle));
  }

  /// A waiting bundle that adds no more than `largest` to the page.
  std::optional<size_t> choose(uint64_t largest) {
    if (done()) return std::nullopt;
    const uint64_t room = std::min(packer_.capacity() - area_, largest);
    while (!relatives_.empty()) {
      const auto entry = relatives_.extract(std::prev(relatives_.end())).value();
      const size_t bundle = bundle_in(entry);
      if (waiting_.contains(ranked(areas_[bundle], bundle)) &&
          areas_[bundle] - entry.first <= room) {
        return bundle;
      }
    }
    const size_t tallest = bundle_in(*waiting_by_height_.rbegin());
    if (areas_[tallest] <= room) return tallest;
    const auto too_large = waiting_.lower_bound({room + 1, INT64_MIN});
    if (too_large == waiting_.begin()) return std::nullopt;
    return bundle_in(*std::prev(too_large));
  }

  void add(size_t bundle) {
    waiting_.erase(ranked(areas_[bundle], bundle));
    waiting_by_height_.erase(ranked(heights_[bundle], bundle));
    chosen_.push_back({bundle, items_.size()});
    std::map<size_t, uint64_t> gains;
    for (const uint32_t item : bundles_[bundle].items) {
      if (on_page_[item]) continue;
      on_page_[item] = true;
      items_.push_back(item);
      area_ += packer_.area_of(item);
      for (const User& user : std::ranges::equal_range(users_, item, {}, &User::first)) {
        if (user.second != bundle) gains[user.second] += packer_.area_of(item);
      }
    }
    for (const auto& [relative, gain] : gains) {
      uint64_t& common = in_common_[relative];
      relatives_.erase(ranked(common, relative));
      common += gain;
      relatives_.insert(ranked(common, relative));
    }
  }

  /// How many of the chosen bundles fit, given that the first `sure` do.
  size_t count_fitting(size_t sure) const {
    if (chosen_.size() == sure || packer_.fits(items_)) return chosen_.size();
    // Going by area overshoots only a little, as a rule, so the search starts from the end.
    const auto fits_before = [&](const Choice& choice) {
      return packer_.fits(std::span(items_).first(choice.first_item));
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
    make_wait(choice.bundle);
    drop_items_from(choice.first_item);
  }

  void drop_items_from(size_t first) {
    for (const uint32_t item : std::span(items_).subspan(first)) {
      on_page_[item] = false;
      area_ -= packer_.area_of(item);
    }
    items_.resize(first);
    in_common_.clear();
    relatives_.clear();
  }

  using User = std::pair<uint32_t, size_t>;  ///< An item, and a bundle that has it.

  const Packer& packer_;
  std::vector<Bundle> bundles_;
  std::vector<uint64_t> areas_, heights_;
  std::vector<User> users_;
  Ranking waiting_;  ///< By area.
  Ranking waiting_by_height_;

  // The page being filled.
  std::vector<Choice> chosen_;
  Items items_;
  std::vector<bool> on_page_;
  uint64_t area_ = 0;
  std::map<size_t, uint64_t> in_common_;  ///< By bundle: area of its items that the page has.
  Ranking relatives_;                     ///< By that area.
};

}  // namespace

std::vector<SharedPage> share_pages(std::span<const Items> sets, const Packer& packer) {
  std::vector<Bundle> bundles;
  for (size_t set = 0; set < sets.size(); ++set) {
    for (Items& part : packer.split(sets[set])) bundles.push_back({set, std::move(part)});
  }
  std::vector<SharedPage> pages;
  for (PageFiller filler(std::move(bundles), packer); !filler.done();) {
    pages.push_back(filler.next_page());
  }
  return pages;
}

}  // namespace baker
