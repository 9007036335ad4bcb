#pragma once

#include <span>
#include <vector>

#include "model/geometry.hpp"

namespace baker {

struct PageRules {
  int32_t max_size = 0;
  int32_t padding = 0;  ///< Between items.
  int32_t margin = 0;   ///< Between items and the page's edges.
  bool power_of_two = false;

  /// The longest side that an item may have.
  int32_t room() const { return std::max(1, max_size - 2 * margin); }
};

/// Positions in a Packer's sizes, without repeats.
using Items = std::vector<uint32_t>;

struct Spot {
  uint32_t item = 0;
  int32_t x = 0, y = 0;
};

Size page_size_for(Size used, bool power_of_two);

/// Places rectangles on a page, unrotated. The order in which items are given never matters.
class Packer {
 public:
  /// No size that is used may be empty, or longer than the rules have room for.
  Packer(std::span<const Size> sizes, const PageRules& rules) : sizes_(sizes), rules_(rules) {}

  size_t item_count() const { return sizes_.size(); }
  uint64_t height_of(uint32_t item) const { return static_cast<uint64_t>(sizes_[item].height); }
  /// With padding. The items of one page never add up to more than capacity().
  uint64_t area_of(uint32_t item) const;
  uint64_t capacity() const;

  /// A quick test. If it holds, smallest_page() succeeds.
  bool fits(std::span<const uint32_t> items) const;
  /// A spot for every item, or nothing if no way was found to put them on one page.
  std::vector<Spot> smallest_page(std::span<const uint32_t> items) const;
  /// Divides items into few parts, for each of which smallest_page() succeeds.
  std::vector<Items> split(const Items& items) const;

 private:
  std::span<const Size> sizes_;
  PageRules rules_;
};

}  // namespace baker
